/* Holds each sprite sheet against its layout: those that have a layout file, and those in use as sprites. */
#include "common/assets/layout.h"
#include "common/base/each.h"
#include "common/media/bitmap.h"
#include "common/platform/files.h"
#include "server/check/check.h"

static const char LAYOUT_HINT[] = "such as {\"layout\": \"rpgmaker\"}";

static const Asset *find_by_stem(const Check *check, const char *stem, AssetKind kind)
{
    const Asset *asset = NULL;
    for (const char *const *ending = asset_endings(kind); *ending && !asset; ending++) {
        g_autofree char *name = g_strconcat(stem, *ending, NULL);
        asset = asset_index_find(check->content->assets, name);
    }
    return asset && kind == ASSET_MAP && !layout_recognise(asset->bytes) ? NULL : asset;
}

static bool is_drawn(const Bitmap *bitmap, int x, int y)
{
    return bitmap_at(bitmap, x, y)->alpha > 0;
}

/* In how many rows the drawing goes on across the left edge of column `x`. */
static int count_crossings(const Bitmap *bitmap, int x)
{
    int count = 0;
    for (int y = 0; y < bitmap->height; y++) count += is_drawn(bitmap, x - 1, y) && is_drawn(bitmap, x, y);
    return count;
}

/* Figures that stand apart show where the frames really are: an edge must not run through one, and where a
 * gap runs down the middle of every wide frame, each holds several. */
static bool frames_miss_figures(const Bitmap *bitmap, const Sheet *sheet)
{
    int most = 0, least = G_MAXINT, on_edge = 0, in_middle = 0;
    for (int x = 1; x < bitmap->width; x++) {
        int count = count_crossings(bitmap, x);
        most = MAX(most, count);
        least = MIN(least, count);
        if (x % sheet->width == 0) on_edge = MAX(on_edge, count);
        if (x % sheet->width == sheet->width / 2) in_middle = MAX(in_middle, count);
    }
    return most && !least && (2 * on_edge > most || (!in_middle && sheet->width > sheet->height));
}

static bool frames_mirror(const Bitmap *bitmap, const Sheet *sheet, Direction one, Direction other)
{
    const SheetFrame *a = clip_frame(sheet, sheet_clip(sheet, MOTION_IDLE, one), 0),
                     *b = clip_frame(sheet, sheet_clip(sheet, MOTION_IDLE, other), 0);
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++)
            if (is_drawn(bitmap, a->x + x, a->y + y) != is_drawn(bitmap, b->x + a->width - 1 - x, b->y + y))
                return false;
    return true;
}

/* RPG Maker XP's sheets have four rows of four as well, but with both sides in the middle. */
static bool sides_are_in_the_middle(const Bitmap *bitmap, const Sheet *sheet)
{
    return bitmap->height == 4 * sheet->height && frames_mirror(bitmap, sheet, DIR_E, DIR_S) &&
           !frames_mirror(bitmap, sheet, DIR_E, DIR_W);
}

static bool cut_stock(Check *check, Sheet *sheet, const char *name, const Asset *picture,
                      const Bitmap *bitmap)
{
    Error error;
    if (!sheet_cut_stock(sheet, name, bitmap->width, bitmap->height, &error)) {
        check_report(check, SEVERITY_ERROR,
                     "%s: the sheet fits no layout: %s. Give its layout in art/%s.json, %s", picture->path,
                     error.text, name, LAYOUT_HINT);
        return false;
    }
    if (!check_is_authors_file(check, picture)) return true;
    if (frames_miss_figures(bitmap, sheet))
        check_report(
            check, SEVERITY_WARNING,
            "%s: the sheet seems to fit no layout: its figures do not stand in four columns. Give its "
            "layout in art/%s.json, %s",
            picture->path, name, LAYOUT_HINT);
    else if (sides_are_in_the_middle(bitmap, sheet))
        check_report(check, SEVERITY_WARNING,
                     "%s: its rows seem to face down, left, right and up. If so, write {\"layout\": "
                     "\"rpgmaker-xp\"} in art/%s.json",
                     picture->path, name);
    return true;
}

static bool cut_by_layout(Check *check, Sheet *sheet, const Asset *layout, const Bitmap *bitmap)
{
    Error error;
    if (!layout_cut(sheet, &(SourceFile){layout->bytes, layout->path}, bitmap->width, bitmap->height,
                    &error)) {
        check_report(check, SEVERITY_ERROR, "%s", error.text);
        return false;
    }
    if (sheet->unused->len)
        check_report(check, SEVERITY_WARNING,
                     "%s: these animations are never shown: %s. Names are like \"walk_left\"", layout->path,
                     sheet->unused->str);
    if (sheet->is_grid && frames_miss_figures(bitmap, sheet))
        check_report(
            check, SEVERITY_WARNING,
            "%s: the figures do not stand one to a frame of %d x %d. Is it the right layout, or does it "
            "lack an \"index\"?",
            layout->path, sheet->width, sheet->height);
    return true;
}

/* False when there is no such sheet, or it cannot be cut. Missing sprites and damaged pictures are named
 * elsewhere. */
static bool check_sheet(Check *check, const char *name, Sheet *sheet)
{
    g_autofree char *stem = g_strconcat("art/", name, NULL);
    const Asset *layout = find_by_stem(check, stem, ASSET_MAP);
    g_autofree char *image = layout ? layout_picture(layout->bytes, stem) : g_strdup(stem);
    const Asset *picture = find_by_stem(check, image, ASSET_PICTURE);
    if (layout && !picture)
        check_report(check, SEVERITY_ERROR, "%s: there is no picture %s.png", layout->path, image);
    g_auto(Bitmap) bitmap = {0};
    if (!picture || !bitmap_decode_upright(&bitmap, picture->bytes, &(Error){0})) return false;
    return layout ? cut_by_layout(check, sheet, layout, &bitmap)
                  : cut_stock(check, sheet, name, picture, &bitmap);
}

static bool frames_match(const Sheet *a, const Sheet *b)
{
    return a->frames->len == b->frames->len &&
           memcmp(a->frames->data, b->frames->data, a->frames->len * sizeof(SheetFrame)) == 0;
}

static void check_sprite(Check *check, const char *sprite, const char *suffix)
{
    g_auto(GStrv) layers = g_strsplit(sprite, "+", -1);
    g_auto(Sheet) lowest = {0};
    for (char **layer = layers; *layer; layer++) {
        g_autofree char *name = g_strconcat(*layer, suffix, NULL);
        g_auto(Sheet) sheet = {0};
        if (!check_sheet(check, name, &sheet)) continue;
        if (!lowest.frames) {
            lowest = sheet;
            sheet = (Sheet){0};
        } else if (!frames_match(&lowest, &sheet)) {
            check_report(check, SEVERITY_WARNING,
                         "in the sprite \"%s\", the frames of \"%s\" do not lie over those beneath", sprite,
                         name);
        }
    }
}

static bool is_of_tiled(GBytes *file)
{
    size_t size;
    const char *text = source_text(file, &size);
    return g_strstr_len(text, (gssize)size, "\"tilewidth\"") != NULL;
}

/* JSON that is no layout is not among the assets. Beside a picture, it was meant as one. */
static void check_stray_file(Check *check, const Mod *mod, const char *relative)
{
    g_autofree char *stem = asset_stem(relative, "", ASSET_MAP);
    if (!stem || g_str_has_prefix(relative, FONT_FOLDER) || !find_by_stem(check, stem, ASSET_PICTURE)) return;
    Error error;
    g_auto(SourceFile) file = {.label = g_build_filename(mod->folder, relative, NULL)};
    file.bytes = file_read(file.label, SOURCE_FILE_BYTES_MAX, &error);
    if (file.bytes && (layout_recognise(file.bytes) || is_of_tiled(file.bytes))) return;
    g_auto(Sheet) sheet = {0};
    if (!file.bytes || !layout_cut(&sheet, &file, 1, 1, &error))
        check_report(check, SEVERITY_ERROR, "%s", error.text);
}

static GPtrArray *list_sprites(const Check *check)
{
    /* A monster or companion wears the sprite that has its id, unless it names another. */
    static const char *const KINDS[] = {SPRITE_IN_USE, "monster", "character"};
    GPtrArray *sprites = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        GHashTable *set = g_hash_table_lookup(check->names, KINDS[i]);
        g_autofree char **names = set ? (char **)g_hash_table_get_keys_as_array(set, NULL) : NULL;
        for (char **name = names; name && *name; name++) g_ptr_array_add(sprites, g_strdup(*name));
    }
    FOR_EACH (Asset, asset, check->content->assets->list) {
        g_autofree char *stem = asset_stem(asset->name, "art/", asset_kind(asset->name));
        if (!stem || !check_is_authors_file(check, asset) || g_str_has_suffix(stem, "_face")) continue;
        bool is_layout = asset_kind(asset->name) == ASSET_MAP && layout_recognise(asset->bytes);
        if (is_layout || g_str_has_prefix(stem, "hero/")) g_ptr_array_add(sprites, g_steal_pointer(&stem));
    }
    text_sort(sprites);
    return sprites;
}

void check_sheets(Check *check)
{
    g_autoptr(GPtrArray) sprites = list_sprites(check);
    FOR_EACH (char, sprite, sprites) {
        check_sprite(check, sprite, "");
        check_sprite(check, sprite, "_attack");
    }
    FOR_EACH (Mod, mod, check->content->mission->mods) {
        g_autoptr(GPtrArray) files = mod_index ? mod_list_files(mod, "art") : g_ptr_array_new();
        FOR_EACH (char, relative, files) check_stray_file(check, mod, relative);
    }
}

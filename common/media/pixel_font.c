#include "common/media/pixel_font.h"

#include "common/assets/picture.h"
#include "common/base/text.h"

enum { DESCRIPTION_BYTES_MAX = 256 << 10, SHEET_SIDE_MAX = 2048, CELL_SIDE_MAX = 64, LETTERS_MAX = 8192 };
enum { NO_BREAK_SPACE = 0xa0 };

typedef struct {
    int cell_width, spacing, space;
    bool monospace;
} Metrics;

static bool check_keys(json_t *root, Error *error)
{
    static const char *const KEYS[] = {"cell",  "baseline",  "characters", "spacing",
                                       "space", "monospace", NULL};
    const char *key;
    json_t *value;
    json_object_foreach (root, key, value) {
        if (g_strv_contains(KEYS, key)) continue;
        Nearest nearest = {key};
        for (const char *const *known = KEYS; *known; known++) nearest_offer(&nearest, *known);
        return nearest_error(&nearest, "key", error);
    }
    return json_is_object(root) || error_set(error, "expected an object in braces");
}

static bool read_number(const json_t *value, int least, int most, int *out)
{
    double number = json_number_value(value);
    if (!json_is_number(value) || number < least || number > most) return false;
    *out = (int)number;
    return *out == number;
}

static bool read_metrics(PixelFont *font, Metrics *metrics, const json_t *root, Error *error)
{
    const json_t *cell = json_object_get(root, "cell"), *spacing = json_object_get(root, "spacing"),
                 *space = json_object_get(root, "space"), *monospace = json_object_get(root, "monospace");
    *metrics = (Metrics){.spacing = 1, .monospace = json_is_true(monospace)};
    if (json_array_size(cell) != 2 ||
        !read_number(json_array_get(cell, 0), 1, CELL_SIDE_MAX, &metrics->cell_width) ||
        !read_number(json_array_get(cell, 1), 1, CELL_SIDE_MAX, &font->cell_height))
        return error_set(error, "\"cell\" must be a width and a height from 1 to %d, such as [8, 12]",
                         CELL_SIDE_MAX);
    if (!read_number(json_object_get(root, "baseline"), 1, font->cell_height, &font->baseline))
        return error_set(error, "\"baseline\" must be a whole number from 1 to %d", font->cell_height);
    if ((spacing && !read_number(spacing, 0, CELL_SIDE_MAX, &metrics->spacing)) ||
        (space && !read_number(space, 1, CELL_SIDE_MAX, &metrics->space)))
        return error_set(error, "\"spacing\" (from 0) and \"space\" (from 1) must be whole numbers up to %d",
                         CELL_SIDE_MAX);
    return !monospace || json_is_boolean(monospace) ||
           error_set(error, "\"monospace\" must be true or false");
}

typedef struct {
    int left, right, top;
} Ink;

/* Counted within the cell. `right` is -1 in an empty one. */
static Ink measure_ink(const PixelFont *font, int x, int y, int width)
{
    Ink ink = {width, -1, font->cell_height};
    for (int row = 0; row < font->cell_height; row++)
        for (int column = 0; column < width; column++)
            if (bitmap_at(&font->sheet, x + column, y + row)->alpha)
                ink = (Ink){MIN(ink.left, column), MAX(ink.right, column), MIN(ink.top, row)};
    return ink;
}

static void keep_letter(PixelFont *font, gunichar character, PixelLetter letter)
{
    g_hash_table_insert(font->letters, GUINT_TO_POINTER(character), g_memdup2(&letter, sizeof letter));
}

static bool add_letter(PixelFont *font, const Metrics *metrics, gunichar character, int x, int y,
                       Error *error)
{
    if (x + metrics->cell_width > font->sheet.width || y + font->cell_height > font->sheet.height)
        return error_set(error, "its cell lies outside the sheet, which is %d x %d", font->sheet.width,
                         font->sheet.height);
    if (pixel_font_letter(font, character)) return error_set(error, "it is listed twice");
    if (g_hash_table_size(font->letters) == LETTERS_MAX)
        return error_set(error, "it is past the limit of %d characters", LETTERS_MAX);
    Ink ink = measure_ink(font, x, y, metrics->cell_width);
    if (ink.right < 0) return error_set(error, "its cell, at %d, %d, is empty", x, y);
    if (character == 'H') font->capital_height = font->baseline - ink.top;
    int width = ink.right - ink.left + 1;
    keep_letter(font, character,
                metrics->monospace ? (PixelLetter){x, y, metrics->cell_width, metrics->cell_width}
                                   : (PixelLetter){x + ink.left, y, width, width + metrics->spacing});
    return true;
}

static bool read_letters(PixelFont *font, const Metrics *metrics, const json_t *rows, Error *error)
{
    for (size_t row = 0; row < json_array_size(rows); row++) {
        const char *at = json_string_value(json_array_get(rows, row));
        if (!at || !text_is_plain(at))
            return error_set(error, "row %zu of \"characters\" is not plain text in quotes", row + 1);
        for (int x = 0; *at; at = g_utf8_next_char(at), x += metrics->cell_width)
            if (*at != ' ' &&
                !add_letter(font, metrics, g_utf8_get_char(at), x, (int)row * font->cell_height, error))
                return error_wrap(error, "the character %.*s", (int)(g_utf8_next_char(at) - at), at);
    }
    return g_hash_table_size(font->letters) ||
           error_set(error, "\"characters\" must list the rows of the sheet, as in [\"ABC\", \"abc\"]");
}

static bool read_description(PixelFont *font, json_t *root, Error *error)
{
    Metrics metrics;
    if (!check_keys(root, error) || !read_metrics(font, &metrics, root, error) ||
        !read_letters(font, &metrics, json_object_get(root, "characters"), error))
        return false;
    if (font->capital_height <= 0) font->capital_height = font->baseline;
    int usual = metrics.monospace ? metrics.cell_width : (font->capital_height + 1) / 2;
    PixelLetter space = {.advance = metrics.space ? metrics.space : usual};
    keep_letter(font, ' ', space);
    keep_letter(font, NO_BREAK_SPACE, space);
    return true;
}

static bool has_clear_ground(const Bitmap *sheet)
{
    for (int i = 0; i < sheet->width * sheet->height; i++)
        if (!sheet->pixels[i].alpha) return true;
    return false;
}

static bool read_sheet(Bitmap *sheet, GBytes *file, Error *error)
{
    PictureInfo info;
    if (!picture_inspect(file, &info, error)) return false;
    if (MAX(info.width, info.height) > SHEET_SIDE_MAX)
        return error_set(error, "a font's sheet may be at most %d pixels a side", SHEET_SIDE_MAX);
    return bitmap_decode(sheet, file, error) &&
           (has_clear_ground(sheet) || error_set(error, "a font's letters must be drawn on a clear ground"));
}

static json_t *parse(const SourceFile *description, Error *error)
{
    size_t size;
    const char *text = source_text(description->bytes, &size);
    if (size > DESCRIPTION_BYTES_MAX) {
        error_set(error, "%s: it is past the limit of %d KiB", description->label,
                  DESCRIPTION_BYTES_MAX >> 10);
        return NULL;
    }
    json_error_t cause;
    json_t *root = json_loadb(size ? text : "", size, 0, &cause);
    if (!root) error_set(error, "%s:%d: %s", description->label, MAX(cause.line, 1), cause.text);
    return root;
}

PixelFont *pixel_font_read(const SourceFile *description, const SourceFile *sheet, Error *error)
{
    json_auto_t *root = parse(description, error);
    if (!root) return NULL;
    g_autoptr(PixelFont) font = g_new0(PixelFont, 1);
    font->letters = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    if (!read_sheet(&font->sheet, sheet->bytes, error))
        error_wrap(error, "%s", sheet->label);
    else if (!read_description(font, root, error))
        error_wrap(error, "%s", description->label);
    else
        return g_steal_pointer(&font);
    return NULL;
}

void pixel_font_destroy(PixelFont *font)
{
    if (!font) return;
    bitmap_clear(&font->sheet);
    g_hash_table_unref(font->letters);
    g_free(font);
}

const PixelLetter *pixel_font_letter(const PixelFont *font, gunichar character)
{
    return g_hash_table_lookup(font->letters, GUINT_TO_POINTER(character));
}

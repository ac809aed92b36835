#include "client/menus/file_picker.h"

#include "common/base/each.h"
#include "common/base/text.h"
#include "common/platform/files.h"
#include "common/platform/safekeeping.h"

enum { WIDTH = 360, ROWS = 9, NAME_CHARACTERS = 80 };

#define PARENT ".."

typedef struct {
    char *name;
    bool is_folder;
} Entry;

typedef struct {
    const char *label;
    char *folder;
} Bookmark;

struct FilePicker {
    const char *const *extensions;
    bool is_for_new_file, wants_list;
    GArray *bookmarks, *entries;
    char *folder, *chosen, *objection;
    TextField address, name;
    List list;
};

static void clear_entry(void *entry)
{
    g_free(((Entry *)entry)->name);
}

static void clear_bookmark(void *bookmark)
{
    g_free(((Bookmark *)bookmark)->folder);
}

static void add_bookmark(FilePicker *picker, const char *label, const char *folder)
{
    if (!folder || !path_is_folder(folder)) return;
    FOR_EACH_VALUE (Bookmark, bookmark, picker->bookmarks)
        if (g_str_equal(bookmark->folder, folder)) return;
    g_array_append_val(picker->bookmarks, ((Bookmark){label, g_strdup(folder)}));
}

static bool has_extension(const FilePicker *picker, const char *name)
{
    for (const char *const *extension = picker->extensions; *extension; extension++)
        if (g_str_has_suffix(name, *extension)) return true;
    return false;
}

/* Of what may not be UTF-8. Borrowed until the frame ends. */
static const char *shown(Ui *ui, const char *path)
{
    g_autofree char *printable = text_printable(path);
    return ui_format(ui, "%s", printable);
}

static int folders_first(const void *a, const void *b)
{
    const Entry *first = a, *second = b;
    return first->is_folder != second->is_folder ? second->is_folder - first->is_folder
                                                 : g_ascii_strcasecmp(first->name, second->name);
}

/* Going up selects the folder that was left. */
static void enter(FilePicker *picker, const char *folder)
{
    g_autofree char *left = picker->folder;
    picker->folder = path_absolute(folder, left);
    g_array_set_size(picker->entries, 0);
    g_autoptr(GPtrArray) names = folder_list(picker->folder);
    FOR_EACH (const char, name, names) {
        g_autofree char *path = g_build_filename(picker->folder, name, NULL);
        PathKind kind = *name == '.' ? PATH_OTHER : path_status(path, NULL).kind;
        if (kind == PATH_FOLDER || (kind == PATH_FILE && has_extension(picker, name)))
            g_array_append_val(picker->entries, ((Entry){g_strdup(name), kind == PATH_FOLDER}));
    }
    g_array_sort(picker->entries, folders_first);
    if (*g_path_skip_root(picker->folder))
        g_array_prepend_val(picker->entries, ((Entry){g_strdup(PARENT), true}));

    picker->list = (List){0};
    const char *below = left ? path_below(left, picker->folder) : NULL;
    for (guint i = 0; i < picker->entries->len; i++)
        if (g_strcmp0(g_array_index(picker->entries, Entry, i).name, below) == 0)
            picker->list.selected = (int)i;
    g_autofree char *address = g_filename_display_name(picker->folder);
    text_field_set(&picker->address, address);
    g_clear_pointer(&picker->objection, g_free);
}

FilePicker *file_picker_create(const char *const *extensions, const char *new_name)
{
    FilePicker *picker = g_new0(FilePicker, 1);
    picker->extensions = extensions;
    picker->is_for_new_file = new_name;
    picker->entries = g_array_new(false, false, sizeof(Entry));
    g_array_set_clear_func(picker->entries, clear_entry);
    picker->bookmarks = g_array_new(false, false, sizeof(Bookmark));
    g_array_set_clear_func(picker->bookmarks, clear_bookmark);
    add_bookmark(picker, TR_LATER("Home"), user_folder(USER_HOME));
    add_bookmark(picker, TR_LATER("Desktop"), user_folder(USER_DESKTOP));
    add_bookmark(picker, TR_LATER("Documents"), user_folder(USER_DOCUMENTS));
    add_bookmark(picker, TR_LATER("Downloads"), user_folder(USER_DOWNLOADS));
    g_auto(GStrv) roots = root_folders();
    for (char **root = roots; *root; root++)
        add_bookmark(picker, roots[1] ? g_intern_string(*root) : TR_LATER("Computer"), *root);
    enter(picker, g_array_index(picker->bookmarks, Bookmark, 0).folder);

    picker->name.limit = NAME_CHARACTERS;
    if (!new_name) return picker;
    g_autofree char *wanted = g_build_filename(picker->folder, new_name, NULL), *path = path_vacant(wanted);
    g_autofree char *name = g_filename_display_basename(path);
    text_field_set(&picker->name, name);
    return picker;
}

void file_picker_destroy(FilePicker *picker)
{
    g_array_unref(picker->bookmarks);
    g_array_unref(picker->entries);
    g_free(picker->folder);
    g_free(picker->chosen);
    g_free(picker->objection);
    g_free(picker);
}

const char *file_picker_path(const FilePicker *picker)
{
    return picker->chosen;
}

static bool object(Ui *ui, FilePicker *picker, const char *text)
{
    ui_sound(ui, "ui_error");
    text_replace(&picker->objection, text);
    return false;
}

/* Enters a folder, or takes a file that is there. True when that is the answer. */
static bool follow(Ui *ui, FilePicker *picker, const char *name)
{
    g_autofree char *path = path_absolute(name, picker->folder);
    if (path_is_folder(path)) {
        enter(picker, path);
        picker->wants_list = true;
        return false;
    }
    if (picker->is_for_new_file)
        return object(ui, picker, tr_with(ui, "{path} is not a folder.", "path", shown(ui, name)));
    if (!path_exists(path))
        return object(ui, picker, tr_with(ui, "There is nothing at {path}.", "path", shown(ui, name)));
    text_replace(&picker->chosen, path);
    return true;
}

static bool follow_address(Ui *ui, FilePicker *picker)
{
    g_autofree char *typed = g_strstrip(g_strdup(picker->address.text));
    g_autofree char *path = path_expand_tilde(g_str_equal(typed, "~") ? "~/" : typed);
    return follow(ui, picker, path);
}

/* What was typed as the address counts, even if Enter was not pressed there. */
static bool address_is_edited(const FilePicker *picker)
{
    g_autofree char *address = g_filename_display_name(picker->folder);
    return !g_str_equal(address, picker->address.text);
}

static bool name_new_file(Ui *ui, FilePicker *picker)
{
    if (address_is_edited(picker)) follow_address(ui, picker);
    if (address_is_edited(picker)) return false;
    g_autofree char *typed = g_strstrip(g_strdup(picker->name.text));
    if (!*typed || !path_is_bare_name(typed))
        return object(ui, picker, tr(ui, "Type a name for the file, without a slash."));
    g_autofree char *name =
        g_strconcat(typed, has_extension(picker, typed) ? "" : picker->extensions[0], NULL);
    g_autofree char *path = g_build_filename(picker->folder, name, NULL);
    if (path_exists(path) || path_is_symlink(path))
        return object(ui, picker, tr_with(ui, "{name} is there already. Choose another name.", "name", name));
    text_replace(&picker->chosen, path);
    return true;
}

static void draw_icon(Ui *ui, SDL_Rect box, const Entry *entry, Colour colour)
{
    if (entry->is_folder) {
        SDL_Rect icon = rect_centred(box, 10, 8);
        ui_fill(ui, (SDL_Rect){icon.x, icon.y, 4, 1}, COLOUR_ACCENT);
        ui_fill(ui, (SDL_Rect){icon.x, icon.y + 1, icon.w, icon.h - 1}, COLOUR_ACCENT);
        ui_fill(ui, (SDL_Rect){icon.x + 1, icon.y + 2, icon.w - 2, 1}, COLOUR_SHADE);
        return;
    }
    SDL_Rect icon = rect_centred(box, 7, 9);
    ui_fill(ui, icon, colour);
    for (int line = 2; line < 8; line += 2)
        ui_fill(ui, (SDL_Rect){icon.x + 1, icon.y + line, 5, 1}, COLOUR_SHADE);
}

/* True when a row is chosen. */
static bool draw_entries(Ui *ui, FilePicker *picker, SDL_Rect area)
{
    List *list = &picker->list;
    menu_section(ui, area, NULL, NULL);
    bool chosen = ui_list(ui, area, list, (int)picker->entries->len, ui_row(ui));
    for (int i = list->first; i < list->end; i++) {
        const Entry *entry = &g_array_index(picker->entries, Entry, i);
        SDL_Rect row = rect_inset(ui_list_row(list, i), UI_GAP, 0);
        bool is_parent = g_str_equal(entry->name, PARENT);
        Colour colour =
            is_parent || (picker->is_for_new_file && !entry->is_folder) ? COLOUR_DIM : COLOUR_TEXT;
        draw_icon(ui, cut_left(&row, UI_ICON), entry, colour);
        ui_label(ui, row, is_parent ? tr(ui, "Up one folder") : shown(ui, entry->name),
                 (Look){.colour = colour});
    }
    return chosen;
}

static bool follow_selection(Ui *ui, FilePicker *picker)
{
    return picker->entries->len &&
           follow(ui, picker, g_array_index(picker->entries, Entry, picker->list.selected).name);
}

static void draw_bookmarks(Ui *ui, FilePicker *picker, SDL_Rect area)
{
    FOR_EACH_VALUE (Bookmark, bookmark, picker->bookmarks)
        if (ui_button(ui, menu_row(ui, &area), tr(ui, bookmark->label))) follow(ui, picker, bookmark->folder);
}

static void draw_note(Ui *ui, const FilePicker *picker, SDL_Rect area)
{
    const char *help = picker->is_for_new_file
                           ? tr(ui, "Choose a folder and a name. No file is ever replaced.")
                           : tr(ui, "You can also drop a file on this window.");
    ui_label(ui, rect_inset(area, UI_GAP, 0), picker->objection ? picker->objection : help,
             (Look){TEXT_SMALL, picker->objection ? COLOUR_BAD : COLOUR_DIM});
}

FormResult file_picker_update(Ui *ui, FilePicker *picker, const char *title, const char *accept_label)
{
    int note = ui_line(ui) + 2 * UI_GAP, side = 6 * ui_line(ui);
    SDL_Rect area = menu_panel(ui, title, WIDTH, (ROWS + 2) * ui_row(ui) + note + UI_GAP);
    SDL_Rect address = cut_top(&area, ui_row(ui)), buttons = cut_bottom(&area, ui_row(ui));
    cut_top(&area, UI_GAP);
    draw_note(ui, picker, cut_bottom(&area, note));
    SDL_Rect name = cut_bottom(&area, picker->is_for_new_file ? ui_row(ui) : 0);
    cut_bottom(&area, name.h ? UI_GAP : 0);
    if (name.h)
        ui_label(ui, rect_inset(cut_left(&name, side + UI_GAP), UI_GAP, 0), tr(ui, "File name"), (Look){0});
    SDL_Rect bookmarks = cut_left(&area, side);
    cut_left(&area, UI_GAP);

    bool fresh = ui_page(ui, "files"), to_list = picker->wants_list || (fresh && !picker->is_for_new_file);
    picker->wants_list = false;
    if (fresh || to_list) ui_focus_none(ui);
    bool accepted = ui_field(ui, address, &picker->address, NULL) && follow_address(ui, picker);
    if (to_list) ui_focus_next(ui);
    if (draw_entries(ui, picker, area)) accepted = follow_selection(ui, picker);
    draw_bookmarks(ui, picker, bookmarks);

    bool confirmed = picker->is_for_new_file && ui_field(ui, name, &picker->name, NULL);
    if (fresh && !to_list) ui_focus_next(ui);
    confirmed |= ui_button(ui, rect_column(buttons, 0, 2), accept_label);
    if (confirmed)
        accepted = picker->is_for_new_file     ? name_new_file(ui, picker)
                   : address_is_edited(picker) ? follow_address(ui, picker)
                                               : follow_selection(ui, picker);
    bool cancelled = ui_button(ui, rect_column(buttons, 1, 2), tr(ui, "Cancel"));

    const Hint hints[] = {{MENU_CONFIRM, tr(ui, "Choose")},
                          {MENU_SECOND, picker->list.focused ? tr(ui, "Up one folder") : NULL},
                          {MENU_NEXT_TAB, tr(ui, "Next field")},
                          {MENU_BACK, tr(ui, "Back")}};
    ui_footer(ui, hints, G_N_ELEMENTS(hints));
    if (ui_take(ui, MENU_SECOND)) follow(ui, picker, PARENT);
    return ui_back(ui) || cancelled ? FORM_CANCELLED : accepted ? FORM_ACCEPTED : FORM_OPEN;
}

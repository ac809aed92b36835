#include "client/lobby/game_list.h"

#include "common/base/each.h"
#include "common/platform/files.h"

/* More than a row has room for. */
enum { NAMES_MAX = 12 };

static void clear_row(void *data)
{
    GameRow *row = data;
    g_clear_pointer(&row->save, embed_free_summary);
    g_clear_pointer(&row->server, recent_server_free);
    mission_names_clear(&row->names);
}

static int64_t played_at(const GameRow *row)
{
    return row->save ? row->save->saved_at : row->server->played_at;
}

static int likeliest_first(const void *left, const void *right)
{
    const GameRow *a = left, *b = right;
    if (a->is_foreign != b->is_foreign) return a->is_foreign - b->is_foreign;
    return (played_at(a) < played_at(b)) - (played_at(a) > played_at(b));
}

GArray *game_list_load(const Mission *featured, bool with_joined)
{
    GArray *rows = g_array_new(false, false, sizeof(GameRow));
    g_array_set_clear_func(rows, clear_row);
    g_autoptr(GPtrArray) saves = embed_list_saves();
    g_autoptr(GPtrArray) servers = with_joined ? recent_servers() : g_ptr_array_new();
    g_ptr_array_set_free_func(saves, NULL);
    g_ptr_array_set_free_func(servers, NULL);
    FOR_EACH (SaveSummary, save, saves) {
        bool is_foreign = featured && !save->problem && g_strcmp0(save->mission, featured->id) != 0;
        g_array_append_val(rows, ((GameRow){save, .is_foreign = is_foreign}));
    }
    FOR_EACH (RecentServer, server, servers) g_array_append_val(rows, ((GameRow){.server = server}));
    g_array_sort(rows, likeliest_first);
    return rows;
}

int game_list_find(const GArray *rows, const char *path)
{
    g_autofree char *wanted = real_path(path);
    for (guint i = 0; wanted && i < rows->len; i++) {
        const SaveSummary *save = g_array_index(rows, GameRow, i).save;
        g_autofree char *real = save ? real_path(save->path) : NULL;
        if (g_strcmp0(real, wanted) == 0) return (int)i;
    }
    return -1;
}

const char *game_label(Ui *ui, const SaveSummary *save)
{
    g_autofree char *label = save->characters->len ? embed_character_names(save, NAMES_MAX)
                                                   : g_filename_display_basename(save->path);
    return ui_format(ui, "%s", label);
}

const char *game_date(Ui *ui, int64_t unix_seconds)
{
    g_autoptr(GDateTime) time = unix_seconds ? g_date_time_new_from_unix_local(unix_seconds) : NULL;
    g_autofree char *date = time ? g_date_time_format(time, "%Y-%m-%d %H:%M") : NULL;
    return ui_format(ui, "%s", date ? date : "");
}

static const char *play_time(Ui *ui, int64_t seconds)
{
    const char *minutes = ui_format(ui, "%d", (int)(seconds / 60 % 60));
    if (seconds < 3600) return tr_with(ui, "{minutes} min", "minutes", minutes);
    return tr_with(ui, "{hours} h {minutes} min", "hours", ui_format(ui, "%d", (int)(seconds / 3600)),
                   "minutes", minutes);
}

static void look_up_names(Ui *ui, GameRow *row)
{
    const SaveSummary *save = row->save;
    if (save) {
        const char *map =
            save->characters->len ? g_array_index(save->characters, SavedCharacter, 0).map : NULL;
        row->names = mission_names(save->source, save->mission, map, ui_language(ui));
        return;
    }
    g_autoptr(GHashTable) titles = mission_titles(ui_language(ui));
    const char *title = g_hash_table_lookup(titles, row->server->title);
    row->names = (MissionNames){g_strdup(title ? title : row->server->title), g_strdup(row->server->address)};
}

void game_row_draw(Ui *ui, SDL_Rect box, GameRow *row)
{
    const SaveSummary *save = row->save;
    if (save && save->problem) {
        menu_entry(ui, box,
                   (MenuEntry){game_label(ui, save), tr(ui, "This save cannot be read"), COLOUR_BAD});
        return;
    }
    if (!row->names.mission) look_up_names(ui, row);
    const MissionNames *names = &row->names;
    MenuEntry entry =
        save ? (MenuEntry){game_label(ui, save), play_time(ui, save->play_seconds), COLOUR_ACCENT}
             : (MenuEntry){row->server->name, tr(ui, "Guest"), COLOUR_MAGIC};
    entry.detail = ui_format(ui, "%s%s%s", names->place, *names->place ? " · " : "", names->mission);
    entry.detail_aside = game_date(ui, played_at(row));
    menu_entry(ui, box, entry);
}

/* Which of a save's characters to play, or a new one. */
#include "client/lobby/game_list.h"
#include "client/lobby/lobby.h"

enum { WIDTH = 300, ROWS_MIN = 3, ROWS_MAX = 6 };

typedef struct {
    SaveSummary *save;  /* NULL when it has gone meanwhile */
    GHashTable *places; /* a map's name to its title, looked up as each comes into view */
    List list;
} Cast;

static void *start(LocalPlayer *player)
{
    Cast *cast = g_new0(Cast, 1);
    cast->save = embed_summarise(&player->shell->launch.server);
    cast->places = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    return cast;
}

static const char *place_of(Ui *ui, Cast *cast, const SavedCharacter *character)
{
    if (!g_hash_table_contains(cast->places, character->map)) {
        MissionNames names = mission_names(cast->save->source, "", character->map, ui_language(ui));
        g_hash_table_insert(cast->places, character->map, g_steal_pointer(&names.place));
        mission_names_clear(&names);
    }
    return g_hash_table_lookup(cast->places, character->map);
}

static void draw_character(Ui *ui, SDL_Rect box, Cast *cast, const SavedCharacter *character)
{
    bool own = character->is_own;
    menu_entry(ui, box,
               (MenuEntry){character->name, own ? tr(ui, "Yours") : tr(ui, "A friend's"),
                           own ? COLOUR_ACCENT : COLOUR_MAGIC, place_of(ui, cast, character),
                           game_date(ui, character->last_seen)});
}

static void play_as(LocalPlayer *player, const char *name)
{
    launch_set(&player->character.name, name);
    lobby_open_world(player);
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    Cast *cast = state;
    Ui *ui = player->ui;
    List *list = &cast->list;
    int count = cast->save ? (int)cast->save->characters->len : 0, note = 2 * ui_line(ui) + UI_GAP;
    lobby_backdrop(player);
    SDL_Rect area = menu_panel(ui, tr(ui, "Who will you play?"), WIDTH,
                               CLAMP(count, ROWS_MIN, ROWS_MAX) * menu_entry_height(ui) + note + ui_row(ui));
    SDL_Rect buttons = cut_bottom(&area, ui_row(ui));
    ui_paragraph(ui, rect_inset(cut_bottom(&area, note), UI_GAP, 2),
                 tr(ui, "A friend's character is only borrowed. They cannot play it while you do."),
                 (Look){TEXT_SMALL, COLOUR_DIM});

    if (ui_page(ui, "cast")) ui_focus_next(ui);
    menu_section(ui, area, NULL, count ? NULL : tr(ui, "Nobody has played here yet."));
    bool chosen = ui_list(ui, area, list, count, menu_entry_height(ui));
    for (int i = list->first; i < list->end; i++)
        draw_character(ui, ui_list_row(list, i), cast,
                       &g_array_index(cast->save->characters, SavedCharacter, i));
    if (count && (ui_button(ui, rect_column(buttons, 0, 3), tr(ui, "Play")) || chosen))
        play_as(player, g_array_index(cast->save->characters, SavedCharacter, list->selected).name);
    if (ui_button(ui, rect_column(buttons, 1, 3), tr(ui, "New character"))) play_as(player, NULL);
    bool back = ui_button(ui, rect_column(buttons, 2, 3), tr(ui, "Back"));
    if (menu_footer(ui) || back) navigation_back(&player->shell->navigation);
}

static void end(LocalPlayer *player, void *state)
{
    (void)player;
    Cast *cast = state;
    g_hash_table_unref(cast->places);
    g_clear_pointer(&cast->save, embed_free_summary);
    g_free(cast);
}

const Screen cast_screen = {start, update, .end = end};

#include "client/app/arrival_screen.h"

#include "client/connection/panel_data.h"
#include "client/hud/seat.h"
#include "client/lobby/recent.h"
#include "client/menus/character_form.h"
#include "client/menus/farewell.h"
#include "common/base/each.h"

enum { WIDTH = 200, ROWS_MIN = 3, ROWS_MAX = 7 };

typedef struct {
    json_t *characters; /* that they might be, each with a `name` and perhaps a `role` and a `look` */
    List list;
    CharacterForm *form;   /* while they make a new one */
    char *trouble, *cause; /* why the last try failed, until they have read it */
} Arrival;

/* A server elsewhere lists nobody, so its characters are those that have sat here before. */
static json_t *list_characters(const Shell *shell)
{
    if (!shell->server) return recent_couch(shell->launch.invitation);
    json_t *characters = json_array();
    g_autoptr(SaveSummary) save = embed_summarise(&shell->launch.server);
    if (!save) return characters;
    FOR_EACH_VALUE (SavedCharacter, character, save->characters)
        json_array_append_new(characters,
                              json_pack("{sssb}", "name", character->name, "borrowed", !character->is_own));
    return characters;
}

static void *start(LocalPlayer *player)
{
    Arrival *arrival = g_new0(Arrival, 1);
    arrival->characters = list_characters(player->shell);
    return arrival;
}

static void report(Arrival *arrival, const char *trouble, const char *cause)
{
    launch_set(&arrival->trouble, trouble);
    launch_set(&arrival->cause, cause);
}

/* They all have one key, so the server would hand the character over and send its player away. */
static void connect_as_chosen(LocalPlayer *player, Arrival *arrival)
{
    Error error;
    if (shell_plays_as(player->shell, player->character.name))
        report(arrival, tr(player->ui, "That name is taken"), NULL);
    else if (!local_player_connect(player, &error))
        report(arrival, tr(player->ui, "That did not work"), error.text);
}

static void draw_character(Ui *ui, SDL_Rect row, const json_t *character)
{
    row = rect_inset(row, UI_GAP, 0);
    if (data_flag(character, "borrowed"))
        ui_label(ui, cut_right(&row, row.w / 3), tr(ui, "A friend's"),
                 (Look){TEXT_SMALL, COLOUR_MAGIC, ALIGN_RIGHT});
    ui_label(ui, row, character ? data_string(character, "name") : tr(ui, "New character"),
             (Look){.colour = character ? COLOUR_TEXT : COLOUR_ACCENT});
}

static void choose(LocalPlayer *player, Arrival *arrival)
{
    Ui *ui = player->ui;
    json_t *characters = arrival->characters;
    for (size_t i = json_array_size(characters); i-- > 0;)
        if (shell_plays_as(player->shell, data_string(json_array_get(characters, i), "name")))
            json_array_remove(characters, i);

    int count = (int)json_array_size(characters) + 1;
    SDL_Rect area =
        menu_panel(ui, tr(ui, "Who will you play?"), WIDTH, CLAMP(count, ROWS_MIN, ROWS_MAX) * ui_row(ui));
    ui_page(ui, "arrival");
    bool chosen = ui_list(ui, area, &arrival->list, count, ui_row(ui));
    for (int i = arrival->list.first; i < arrival->list.end; i++)
        draw_character(ui, ui_list_row(&arrival->list, i), json_array_get(characters, (size_t)i));
    player->is_leaving = menu_footer(ui);
    if (!chosen) return;

    const json_t *character = json_array_get(characters, (size_t)arrival->list.selected);
    launch_set(&player->character.name, data_string(character, "name"));
    launch_set(&player->character.role, data_string(character, "role"));
    launch_set(&player->character.look, data_string(character, "look"));
    if (character) {
        connect_as_chosen(player, arrival);
        return;
    }
    /* Typing with a pad is slow, so a name is suggested. */
    launch_set(&player->character.name,
               tr_with(ui, "Player {number}", "number", ui_format(ui, "%d", player->seat + 1)));
    arrival->form = character_form_create(player, shell_first_player(player->shell)->connection);
}

static void make_character(LocalPlayer *player, Arrival *arrival)
{
    FormResult result = character_form_update(player, arrival->form);
    if (result != FORM_OPEN) g_clear_pointer(&arrival->form, character_form_destroy);
    if (result == FORM_ACCEPTED) connect_as_chosen(player, arrival);
}

static void wait_for_server(LocalPlayer *player, Arrival *arrival)
{
    Ui *ui = player->ui;
    const Closure *closure = connection_closure(player->connection);
    if (closure) report(arrival, farewell_title(ui, closure->reason), closure->text);
    ui_label(ui, menu_panel(ui, player->character.name, WIDTH, ui_row(ui)), tr(ui, "Loading…"),
             (Look){.align = ALIGN_CENTRE});
    ui_footer(ui, (Hint[]){{MENU_BACK, tr(ui, "Cancel")}}, 1);
    if (closure || ui_back(ui)) local_player_disconnect(player);
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    Arrival *arrival = state;
    Ui *ui = player->ui;
    ui_fill(ui, ui_screen(ui), COLOUR_SHADE);
    if (arrival->trouble) {
        if (ui_question(ui, arrival->trouble, arrival->cause, (const char *[]){tr(ui, "OK")}, 1) == 0)
            report(arrival, NULL, NULL);
    } else if (player->connection) {
        wait_for_server(player, arrival);
    } else if (arrival->form) {
        make_character(player, arrival);
    } else {
        choose(player, arrival);
    }
    seat_draw_badge(ui, UI_GAP, UI_GAP, player->seat, true);
    seat_draw_border(ui, player->seat);
}

static void end(LocalPlayer *player, void *state)
{
    Arrival *arrival = state;
    if (player->connection && connection_replica(player->connection) && !player->shell->server)
        FOR_EACH (LocalPlayer, seated, player->shell->players)
            if (seated == player || seated->seat == 0) recent_remember_seat(seated);
    character_form_destroy(arrival->form);
    json_decref(arrival->characters);
    report(arrival, NULL, NULL);
    g_free(arrival);
}

const Screen arrival_screen = {start, update, .end = end};

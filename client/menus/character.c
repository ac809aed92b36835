/* Making a character: a name, and one of the roles and looks that the installed `base` lists. */
#include "client/connection/panel_data.h"
#include "client/menus/lobby.h"
#include "client/menus/recent.h"
#include "common/base/log.h"
#include "common/platform/files.h"

enum { WIDTH = 350, PREVIEW_WIDTH = 104, PARTS_MAX = 4, LIST_BYTES_MAX = 1 << 20 };

typedef struct {
    json_t *roles, *looks;
    TextField name;
    int role, sheets[PARTS_MAX];
    bool name_refused;
} Maker;

static json_t *load_list(const char *name)
{
    Error error;
    json_error_t fault;
    g_autofree char *path = installed_mission_path(name),
                    *text = file_read_text(path, LIST_BYTES_MAX, &error);
    json_t *list = text ? json_loads(text, 0, &fault) : NULL;
    if (text && !list) error_set(&error, "%s:%d: %s", path, fault.line, fault.text);
    if (!list) log_warning("%s", error.text);
    return list;
}

static int part_count(const Maker *maker)
{
    return MIN(PARTS_MAX, (int)json_array_size(json_object_get(maker->looks, "parts")));
}

static const json_t *part_at(const Maker *maker, int part)
{
    return json_array_get(json_object_get(maker->looks, "parts"), part);
}

static const json_t *sheets_of(const Maker *maker, int part)
{
    return json_object_get(part_at(maker, part), "sheets");
}

static char *compose_look(const Maker *maker)
{
    GString *look = g_string_new(NULL);
    for (int part = 0; part < part_count(maker); part++) {
        const char *sheet = json_string_value(json_array_get(sheets_of(maker, part), maker->sheets[part]));
        if (sheet) g_string_append_printf(look, "%s%s", look->len ? "+" : "", sheet);
    }
    return g_string_free(look, false);
}

static void adopt(Maker *maker, const char *name, const char *role, const char *look)
{
    text_field_set(&maker->name, name);
    for (size_t i = 0; i < json_array_size(maker->roles); i++)
        if (g_strcmp0(data_string(json_array_get(maker->roles, i), "id"), role) == 0) maker->role = (int)i;
    g_auto(GStrv) worn = g_strsplit(look ? look : "", "+", -1);
    for (int part = 0; part < part_count(maker); part++)
        for (size_t i = 0; i < json_array_size(sheets_of(maker, part)); i++) {
            const char *sheet = json_string_value(json_array_get(sheets_of(maker, part), i));
            if (sheet && g_strv_contains((const char *const *)worn, sheet)) maker->sheets[part] = (int)i;
        }
}

static void *start(LocalPlayer *player)
{
    const Launch *launch = &player->shell->launch;
    Maker *maker = g_new0(Maker, 1);
    maker->roles = load_list("base/roles.json");
    maker->looks = load_list("base/art/hero/looks.json");
    maker->name.limit = NAME_CHARACTERS_MAX;
    json_auto_t *last =
        launch->kind == LAUNCH_JOIN && !player->character.name && !player->character.is_another
            ? recent_character()
            : NULL;
    if (last)
        adopt(maker, data_string(last, "name"), data_string(last, "role"), data_string(last, "look"));
    else
        adopt(maker, player->character.name, player->character.role, player->character.look);
    return maker;
}

static void draw_preview(LocalPlayer *player, const Maker *maker, SDL_Rect box)
{
    Ui *ui = player->ui;
    g_autofree char *look = compose_look(maker);
    ui_frame(ui, box, "ui/slot");
    if (!*look) return;
    box = rect_inset(box, UI_GAP, UI_BORDER);
    const Picture *face = pictures_variant(player->shell->pictures, look, "_face");
    SDL_Rect portrait = ui_pixels(ui, rect_centred(cut_top(&box, 48), 48, 48));
    if (face) picture_draw_fitted(window_renderer(player->shell->window), face, portrait);

    static const Direction TURN[] = {DIR_S,  DIR_S, DIR_S,  DIR_SE, DIR_E,
                                     DIR_NE, DIR_N, DIR_NW, DIR_W,  DIR_SW};
    double time = ui_time(ui);
    menu_figure(player, rect_centred(box, 48, 72), look, TURN[(int)(time * 1.5) % G_N_ELEMENTS(TURN)],
                (int)(time * 6) % 4);
}

static void step_choice(int *choice, int step, size_t count)
{
    if (count) *choice = (*choice + step + (int)count) % (int)count;
}

static void choose_role(Ui *ui, Maker *maker, SDL_Rect *area)
{
    const json_t *role = json_array_get(maker->roles, maker->role);
    if (!role) return;
    step_choice(&maker->role,
                ui_stepper(ui, menu_row(ui, area), tr(ui, "Role"), tr(ui, data_string(role, "name"))),
                json_array_size(maker->roles));
    SDL_Rect about = rect_inset(cut_top(area, 3 * ui_line(ui) + UI_GAP), UI_GAP, 0);
    SDL_Rect side = cut_left(&about, UI_SLOT + UI_GAP), slot = {side.x, side.y + 2, UI_SLOT, UI_SLOT};
    ui_frame(ui, slot, "ui/slot");
    ui_picture(ui, rect_centred(slot, UI_ICON, UI_ICON),
               ui_format(ui, "icons/%s", data_string(role, "icon")));
    ui_paragraph(ui, about, tr(ui, data_string(role, "description")), (Look){TEXT_SMALL, COLOUR_PALE});
}

static void choose_looks(Ui *ui, Maker *maker, SDL_Rect *area)
{
    for (int part = 0; part < part_count(maker); part++) {
        size_t count = json_array_size(sheets_of(maker, part));
        int step = ui_stepper(ui, menu_row(ui, area), tr(ui, data_string(part_at(maker, part), "name")),
                              ui_format(ui, "%d / %zu", maker->sheets[part] + 1, count));
        step_choice(&maker->sheets[part], step, count);
    }
}

static void shuffle_looks(Maker *maker)
{
    for (int part = 0; part < part_count(maker); part++)
        maker->sheets[part] = g_random_int_range(0, MAX(1, (int)json_array_size(sheets_of(maker, part))));
}

/* The host's window may take any character, so it would get that one in place of a new one. */
static bool is_taken_here(const Launch *launch, const char *name)
{
    g_autoptr(SaveSummary) save = launch->kind == LAUNCH_JOIN ? NULL : embed_summarise(&launch->server);
    for (guint i = 0; save && i < save->characters->len; i++)
        if (text_same_name(g_array_index(save->characters, SavedCharacter, i).name, name)) return true;
    return false;
}

static void finish(LocalPlayer *player, Maker *maker)
{
    g_autofree char *name = g_strstrip(g_strdup(maker->name.text)), *look = compose_look(maker);
    bool is_taken = is_taken_here(&player->shell->launch, name);
    maker->name_refused = is_taken || !text_check_name(name, &(Error){0});
    if (maker->name_refused) {
        ui_sound(player->ui, "ui_error");
        alerts_toast(&player->shell->alerts,
                     is_taken ? tr(player->ui, "That name is taken") : tr(player->ui, "Type a name"));
        return;
    }
    launch_set(&player->character.name, name);
    launch_set(&player->character.role, data_string(json_array_get(maker->roles, maker->role), "id"));
    launch_set(&player->character.look, look);
    recent_remember_character(&player->character);
    navigation_go(&player->shell->navigation, SCREEN_LOADING);
}

static void update(LocalPlayer *player, void *state, double seconds)
{
    (void)seconds;
    Maker *maker = state;
    Ui *ui = player->ui;
    lobby_backdrop(player);
    bool guest = player->shell->launch.kind == LAUNCH_JOIN;
    int height =
        menu_rows_height(ui, 3 + part_count(maker)) + (3 + guest) * ui_line(ui) + (3 + guest) * UI_GAP;
    SDL_Rect area = menu_panel(ui, tr(ui, "Who are you?"), WIDTH, height);
    if (guest)
        ui_label(ui, cut_bottom(&area, ui_line(ui) + UI_GAP),
                 tr(ui, "This character stays in the host's world."),
                 (Look){TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE});
    draw_preview(player, maker, cut_left(&area, PREVIEW_WIDTH));
    cut_left(&area, UI_BORDER);

    bool fresh = ui_page(ui, "character"), named = *maker->name.text;
    if (fresh) ui_focus_none(ui);
    if ((fresh && !named) || maker->name_refused) ui_focus_next(ui);
    maker->name_refused = false;
    if (menu_field(ui, menu_row(ui, &area), tr(ui, "Name"), &maker->name, tr(ui, "Type a name")))
        ui_focus_next(ui);
    choose_role(ui, maker, &area);
    choose_looks(ui, maker, &area);
    SDL_Rect buttons = cut_bottom(&area, ui_row(ui));
    if (fresh && named) ui_focus_next(ui);
    if (ui_button(ui, rect_column(buttons, 0, 2), tr(ui, "Begin"))) finish(player, maker);
    if (ui_button(ui, rect_column(buttons, 1, 2), tr(ui, "Random look"))) shuffle_looks(maker);
    if (menu_footer(ui)) navigation_back(&player->shell->navigation);
}

static void end(LocalPlayer *player, void *state)
{
    (void)player;
    Maker *maker = state;
    json_decref(maker->roles);
    json_decref(maker->looks);
    g_free(maker);
}

const Screen character_screen = {start, update, .end = end};

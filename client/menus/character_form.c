#include "client/menus/character_form.h"

#include "client/connection/panel_data.h"
#include "client/menus/outfit.h"

enum { WIDTH = 360, NAME_ONLY_WIDTH = 240, PREVIEW_WIDTH = 104, FACE_SIDE = 48, ABOUT_LINES_MAX = 5 };

struct CharacterForm {
    json_t *offer;
    Outfit outfit;
    TextField name;
    bool name_refused;
    int scroll;
};

json_t *character_offer(const Connection *connection)
{
    if (!connection_assets(connection)) return NULL;
    return json_pack("{so*so*}", "creation", json_deep_copy(connection_panel(connection, "creation")),
                     "roles", json_deep_copy(connection_panel(connection, "roles")));
}

CharacterForm *character_form_create(const LocalPlayer *player, const Connection *connection)
{
    const ChosenCharacter *character = &player->character;
    CharacterForm *form = g_new0(CharacterForm, 1);
    form->offer = connection ? character_offer(connection) : json_incref(character->offer);
    form->outfit = outfit_nearest(json_object_get(form->offer, "creation"), character->role, character->look);
    form->name.limit = NAME_CHARACTERS_MAX;
    text_field_set(&form->name, character->name);
    return form;
}

void character_form_destroy(CharacterForm *form)
{
    if (!form) return;
    json_decref(form->offer);
    g_free(form);
}

static const json_t *role_of(const CharacterForm *form, const Outfit *outfit)
{
    return json_object_get(json_object_get(form->offer, "roles"), outfit_role(outfit));
}

static void draw_preview(LocalPlayer *player, const CharacterForm *form, SDL_Rect box)
{
    Ui *ui = player->ui;
    g_autofree char *look = outfit_look(&form->outfit);
    ui_frame(ui, box, "ui/slot");
    if (!*look) return;
    const char *weapon = data_string(role_of(form, &form->outfit), "weapon");
    const char *sprite = ui_format(ui, "%s%s%s", look, *weapon ? "+" : "", weapon);
    const Picture *face = pictures_variant(player->shell->pictures, look, "_face");
    box = rect_inset(box, UI_GAP, UI_GAP);
    if (face) {
        int side = box.h >= 3 * FACE_SIDE + UI_SLOT ? 2 * FACE_SIDE : FACE_SIDE;
        picture_draw_fitted(window_renderer(player->shell->window), face,
                            ui_pixels(ui, rect_centred(cut_top(&box, side), side, side)));
    }

    static const Direction TURN[] = {DIR_S,  DIR_S, DIR_S,  DIR_SE, DIR_E,
                                     DIR_NE, DIR_N, DIR_NW, DIR_W,  DIR_SW};
    double time = ui_time(ui);
    menu_figure(player, rect_centred(box, 72, 72), sprite, TURN[(int)(time * 1.5) % G_N_ELEMENTS(TURN)],
                (int)(time * 6) % 4);
}

static void step_choice(int *choice, int step, int count)
{
    if (count) *choice = (*choice + step + count) % count;
}

/* As high as the longest, so that the rows beneath keep still. */
static int about_height(Ui *ui, const CharacterForm *form, int width)
{
    int height = 0;
    for (Outfit each = {form->outfit.creation}; each.role < outfit_count_roles(&each); each.role++) {
        const json_t *role = role_of(form, &each);
        const char *text = tr_json(ui, json_object_get(role, "description"));
        if (*text)
            height = MAX(height, ui_measure(ui, text, width - UI_SLOT - 5 * UI_GAP, (Look){TEXT_SMALL}).y);
        if (*data_string(role, "icon")) height = MAX(height, UI_SLOT);
    }
    return height ? MIN(height, ABOUT_LINES_MAX * ui_line(ui)) + UI_GAP : 0;
}

static void choose_role(Ui *ui, CharacterForm *form, SDL_Rect *area, int height_of_about)
{
    Outfit *outfit = &form->outfit;
    const json_t *role = role_of(form, outfit);
    if (outfit_count_roles(outfit) > 1)
        step_choice(
            &outfit->role,
            ui_stepper(ui, menu_row(ui, area), tr(ui, "Role"), tr_json(ui, json_object_get(role, "name"))),
            outfit_count_roles(outfit));
    SDL_Rect about = rect_inset(cut_top(area, height_of_about), UI_GAP, 0);
    if (*data_string(role, "icon")) {
        SDL_Rect side = cut_left(&about, UI_SLOT + UI_GAP), slot = {side.x, side.y, UI_SLOT, UI_SLOT};
        ui_frame(ui, slot, "ui/slot");
        ui_picture(ui, rect_centred(slot, UI_ICON, UI_ICON),
                   ui_format(ui, "icons/%s", data_string(role, "icon")));
    }
    ui_paragraph(ui, about, tr_json(ui, json_object_get(role, "description")),
                 (Look){TEXT_SMALL, COLOUR_PALE});
}

static void choose_looks(Ui *ui, Outfit *outfit, SDL_Rect *area)
{
    for (int i = 0; i < outfit_count_choices(outfit); i++) {
        int count = outfit_count_options(outfit, i);
        const char *name = tr_json(ui, json_object_get(outfit_option(outfit, i), "name"));
        int step = ui_stepper(ui, cut_top(area, ui_row(ui)),
                              tr_json(ui, json_object_get(outfit_choice(outfit, i), "name")),
                              *name ? name : ui_format(ui, "%d / %d", outfit->options[i] + 1, count));
        step_choice(&outfit->options[i], step, count);
    }
}

static void shuffle_looks(Outfit *outfit)
{
    for (int i = 0; i < outfit_count_choices(outfit); i++)
        outfit->options[i] = g_random_int_range(0, MAX(1, outfit_count_options(outfit, i)));
}

/* The host's window may take any character, so it would get that one in place of a new one. */
static bool is_taken_here(const Launch *launch, const char *name)
{
    g_autoptr(SaveSummary) save = launch->kind == LAUNCH_JOIN ? NULL : embed_summarise(&launch->server);
    for (guint i = 0; save && i < save->characters->len; i++)
        if (text_same_name(g_array_index(save->characters, SavedCharacter, i).name, name)) return true;
    return false;
}

static FormResult finish(LocalPlayer *player, CharacterForm *form)
{
    g_autofree char *name = g_strstrip(g_strdup(form->name.text)), *look = outfit_look(&form->outfit);
    bool is_taken = is_taken_here(&player->shell->launch, name);
    form->name_refused = is_taken || !text_check_name(name, &(Error){0});
    if (form->name_refused) {
        ui_sound(player->ui, "ui_error");
        alerts_toast(&player->shell->alerts,
                     is_taken ? tr(player->ui, "That name is taken") : tr(player->ui, "Type a name"));
        return FORM_OPEN;
    }
    ChosenCharacter *character = &player->character;
    launch_set(&character->name, name);
    character->is_undecided = !form->offer;
    if (!form->offer) return FORM_ACCEPTED;
    launch_set(&character->role, outfit_role(&form->outfit));
    launch_set(&character->look, look);
    return FORM_ACCEPTED;
}

/* True on Enter. A keyboard on screen moves on instead, since whoever uses one has not been past the field.
 */
static bool ask_name(LocalPlayer *player, CharacterForm *form, SDL_Rect row, bool fresh)
{
    Ui *ui = player->ui;
    if (fresh) ui_focus_none(ui);
    if ((fresh && !*form->name.text) || form->name_refused) ui_focus_next(ui);
    form->name_refused = false;
    if (!menu_field(ui, row, tr(ui, "Name"), &form->name, tr(ui, "Type a name"))) return false;
    if (input_device(player->input) == DEVICE_KEYBOARD) return true;
    ui_focus_next(ui);
    return false;
}

static bool ask_name_only(LocalPlayer *player, CharacterForm *form)
{
    Ui *ui = player->ui;
    SDL_Rect area = menu_panel(ui, tr(ui, "Who are you?"), NAME_ONLY_WIDTH, menu_rows_height(ui, 3) + UI_GAP);
    ui_label(ui, menu_row(ui, &area), tr(ui, "The host will see this name."),
             (Look){TEXT_SMALL, COLOUR_PALE, ALIGN_CENTRE});
    bool fresh = ui_page(ui, "name"), entered = ask_name(player, form, menu_row(ui, &area), fresh);
    if (fresh && *form->name.text) ui_focus_next(ui);
    return ui_button(ui, rect_column(cut_bottom(&area, ui_row(ui)), 1, 3), tr(ui, "Next")) || entered;
}

static bool ask_all(LocalPlayer *player, CharacterForm *form)
{
    Ui *ui = player->ui;
    Outfit *outfit = &form->outfit;
    int choices = outfit_count_choices(outfit),
        about = about_height(ui, form, ui_widen(ui, WIDTH) - PREVIEW_WIDTH - UI_BORDER);
    int rows =
        (1 + (outfit_count_roles(outfit) > 1)) * (ui_row(ui) + UI_GAP / 2) + about + choices * ui_row(ui);
    bool guest = player->shell->launch.kind == LAUNCH_JOIN;
    /* The rows scroll, so they ask for no more room than there is. */
    int fixed = ui_row(ui) + UI_GAP + (guest ? ui_line(ui) + 2 : 0), most = menu_room(ui) - fixed;
    SDL_Rect area =
        menu_panel(ui, tr(ui, "Who are you?"), WIDTH, fixed + MIN(MAX(rows, 2 * FACE_SIDE + UI_SLOT), most));
    if (guest)
        ui_label(ui, cut_bottom(&area, ui_line(ui) + 2), tr(ui, "This character stays in the host's world."),
                 (Look){TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE});
    draw_preview(player, form, cut_left(&area, PREVIEW_WIDTH));
    cut_left(&area, UI_BORDER);
    SDL_Rect buttons = cut_bottom(&area, ui_row(ui));
    cut_bottom(&area, UI_GAP);

    bool fresh = ui_page(ui, "character");
    Scroller scroller = ui_scroll_begin(ui, area, rows, &form->scroll, false);
    area = scroller.content;
    bool entered = ask_name(player, form, menu_row(ui, &area), fresh);
    choose_role(ui, form, &area, about);
    choose_looks(ui, outfit, &area);
    ui_scroll_end(ui, &scroller);
    if (fresh && *form->name.text) ui_focus_next(ui);
    bool begins = ui_button(ui, rect_column(buttons, 0, choices ? 2 : 1), tr(ui, "Begin"));
    if (choices && ui_button(ui, rect_column(buttons, 1, 2), tr(ui, "Random look"))) shuffle_looks(outfit);
    return begins || entered;
}

FormResult character_form_update(LocalPlayer *player, CharacterForm *form)
{
    bool is_done = form->offer ? ask_all(player, form) : ask_name_only(player, form);
    if (menu_footer(player->ui)) return FORM_CANCELLED;
    return is_done ? finish(player, form) : FORM_OPEN;
}

/* The real `wayfare`, with a virtual controller and a way to read the screen. Each line on standard input
 * gets one line of JSON, once its effect has been drawn:
 *
 *     look           {"texts": [{"text", "box", "cut"}], "focus": box, "busy"}, with boxes in pixels
 *                    of the window, and "seats": [{"pane": box, "focus": box}]
 *     survey X Y     the same, with "own": place, "monsters": [place], and "way": [place] to that cell. A
 *                    place is [x, y] on the map, in cells
 *     pad N BUTTON   presses and releases a button of controller N, from 0, by SDL's name for the button,
 *                    plugging the controller in first
 *     stick N X Y    holds its left stick there, from -1 to 1 each way
 *     plug N, unplug N
 *     recall         as look, with "shown": an object whose keys are all the texts that were ever drawn
 *     compose TEXT   what an input method sends while composing
 *     commit TEXT    and when it is done
 *     drop FILE      what a file manager sends
 *     stall FILE     draws no frame until that file is there
 *     close          what the window's close button sends; it has no answer if the game then ends
 *
 * It is "busy" while the screen is yet to show the outcome of the last input, or would swallow the next.
 */
#include "client/app/app.h"
#include "client/app/play_screen.h"
#include "client/app/play_state.h"
#include "client/ui/ui_state.h"
#include "common/base/each.h"
#include "common/platform/files.h"
#include "common/platform/terminal.h"
#include "common/sim/path.h"

int __real_SDL_PollEvent(SDL_Event *event);
int __wrap_SDL_PollEvent(SDL_Event *event);
bool __real_app_frame(App *app);
bool __wrap_app_frame(App *app);
SDL_Point __real_fonts_draw(Fonts *fonts, const char *text, int x, int y, TextStyle style);
SDL_Point __wrap_fonts_draw(Fonts *fonts, const char *text, int x, int y, TextStyle style);
void __real_input_end_frame(Input *input, int64_t now);
void __wrap_input_end_frame(Input *input, int64_t now);
bool __real_connection_send(Connection *connection, const Message *message, Error *error);
bool __wrap_connection_send(Connection *connection, const Message *message, Error *error);
void __real_connection_steer(Connection *connection, Direction direction, unsigned held, unsigned pressed);
void __wrap_connection_steer(Connection *connection, Direction direction, unsigned held, unsigned pressed);

/* The linker's wrappers have no argument to carry these. */
static json_t *texts, *shown;
static SDL_Renderer *renderer;
static SDL_Joystick *pads[SEAT_COUNT];
static SDL_Event pending; /* sdl2-compat cannot push an event that holds text */

int __wrap_SDL_PollEvent(SDL_Event *event)
{
    if (__real_SDL_PollEvent(event)) return true;
    *event = pending;
    pending.type = 0;
    return event->type != 0;
}

/* With its clock stopped no press repeats in a menu, however late its release comes. */
void __wrap_input_end_frame(Input *input, G_GNUC_UNUSED int64_t now)
{
    __real_input_end_frame(input, 0);
}

bool __wrap_connection_send(Connection *connection, const Message *message, Error *error)
{
    connection_settle(connection);
    return __real_connection_send(connection, message, error);
}

void __wrap_connection_steer(Connection *connection, Direction direction, unsigned held, unsigned pressed)
{
    if (pressed) connection_settle(connection);
    __real_connection_steer(connection, direction, held, pressed);
}

static bool is_busy(const App *app)
{
    FOR_EACH (LocalPlayer, player, app->shell.players) {
        if (player->screen != &play_screen) continue;
        const PlayScreen *screen = player->screen_state;
        const Connection *connection = player->connection;
        if (connection_status(connection) == CONNECTION_PLAYING && !connection_settled(connection))
            return true;
        if (dialogue_box_is_open(screen->dialogue) && !connection_panel(connection, "dialogue")) return true;
    }
    return screen_loop_fading(&app->screens);
}

static json_t *box_to_json(SDL_Rect box)
{
    return json_pack("[iiii]", box.x, box.y, box.w, box.h);
}

SDL_Point __wrap_fonts_draw(Fonts *fonts, const char *text, int x, int y, TextStyle style)
{
    SDL_Point size = __real_fonts_draw(fonts, text, x, y, style);
    if (!text || !*text) return size;
    if (!shown) shown = json_object();
    json_object_set(shown, text, json_true());
    if (!texts) return size;
    SDL_Rect pane;
    SDL_RenderGetViewport(renderer, &pane);
    SDL_Rect box = {pane.x + x + (style.width - size.x) * (int)style.align / 2, pane.y + y, size.x, size.y};
    style.lines = 0;
    bool cut = fonts_measure(fonts, text, style).y > size.y;
    json_array_append_new(texts, json_pack("{sssosb}", "text", text, "box", box_to_json(box), "cut", cut));
    return size;
}

static json_t *focus_to_json(const LocalPlayer *player)
{
    const Focus *focus = &player->ui->focus;
    if (focus->index < 0 || focus->index >= (int)focus->boxes->len) return box_to_json((SDL_Rect){0});
    SDL_Rect box = ui_pixels(player->ui, g_array_index(focus->boxes, SDL_Rect, focus->index));
    return box_to_json((SDL_Rect){player->viewport.x + box.x, player->viewport.y + box.y, box.w, box.h});
}

static json_t *place_to_json(Point at)
{
    return json_pack("[ff]", (double)at.x / CELL, (double)at.y / CELL);
}

static void survey(json_t *report, const Connection *connection, const char *goal)
{
    const Replica *replica = connection ? connection_replica(connection) : NULL;
    if (!replica || !replica->own) return;
    json_t *monsters = json_array(), *way = json_array();
    for (const ReplicaEntity *it = replica->entities; it < replica->entities + replica->count; it++)
        if (it->info.kind == KIND_MONSTER && it->health > 0)
            json_array_append_new(monsters, place_to_json(it->at));
    char *rest;
    int x = (int)g_ascii_strtoll(goal, &rest, 10), y = (int)g_ascii_strtoll(rest, NULL, 10);
    PathFinder *finder = path_finder_create();
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    path_find(finder, connection_grid(connection),
              &(PathQuery){cell_at(replica->own->at), {x, y}, .blockers = connection_blockers(connection)},
              cells);
    path_finder_destroy(finder);
    FOR_EACH_VALUE (Cell, cell, cells) json_array_append_new(way, place_to_json(cell_centre(*cell)));
    json_object_update_new(report, json_pack("{sososo}", "own", place_to_json(replica->own->at), "monsters",
                                             monsters, "way", way));
}

static bool look(App *app, const char *line)
{
    /* An answer that comes within a frame may take the next to show. */
    bool was_busy = is_busy(app);
    texts = json_array();
    renderer = window_renderer(app->shell.window);
    bool running = __real_app_frame(app);
    json_t *seats = json_array();
    FOR_EACH (LocalPlayer, player, app->shell.players)
        json_array_append_new(seats, json_pack("{soso}", "pane", box_to_json(player->viewport), "focus",
                                               focus_to_json(player)));
    json_auto_t *report =
        json_pack("{sosososb}", "texts", g_steal_pointer(&texts), "focus",
                  focus_to_json(app_first_player(app)), "seats", seats, "busy", was_busy || is_busy(app));
    if (g_str_equal(line, "recall"))
        json_object_set_new(report, "shown", shown ? json_copy(shown) : json_object());
    if (g_str_has_prefix(line, "survey "))
        survey(report, app_first_player(app)->connection, line + strlen("survey "));
    json_dumpf(report, stdout, 0);
    puts("");
    fflush(stdout);
    return running;
}

static void plug_in(App *app, SDL_Joystick **pad)
{
    *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                      SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    g_assert(*pad);
    SDL_JoystickSetVirtualAxis(*pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(*pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    __real_app_frame(app);
}

static void unplug(SDL_Joystick **pad)
{
    for (int index = SDL_NumJoysticks(); index-- > 0;)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(*pad))
            SDL_JoystickDetachVirtual(index);
    g_clear_pointer(pad, SDL_JoystickClose);
}

static void press(SDL_Joystick *pad, const char *name)
{
    SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
    g_assert(button != SDL_CONTROLLER_BUTTON_INVALID);
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    SDL_JoystickUpdate();
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
}

static void act_as_pad(App *app, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    if (!g_strv_contains((const char *[]){"pad", "stick", "plug", "unplug", NULL}, words[0])) return;
    SDL_Joystick **pad = &pads[g_ascii_digit_value(*words[1])];
    if (!*pad) plug_in(app, pad);
    if (g_str_equal(words[0], "pad")) press(*pad, words[2]);
    if (g_str_equal(words[0], "unplug")) unplug(pad);
    for (int axis = 0; axis < 2 && g_str_equal(words[0], "stick"); axis++)
        SDL_JoystickSetVirtualAxis(*pad, axis,
                                   (Sint16)(g_ascii_strtod(words[2 + axis], NULL) * SDL_JOYSTICK_AXIS_MAX));
}

static void act_as_input_method(const char *line)
{
    bool composing = g_str_has_prefix(line, "compose ");
    if (!composing && !g_str_has_prefix(line, "commit ")) return;
    SDL_Event event = {.type = composing ? SDL_TEXTEDITING : SDL_TEXTINPUT};
    g_strlcpy(composing ? event.edit.text : event.text.text, strchr(line, ' ') + 1, sizeof event.text.text);
    pending = event;
}

static void stall(const char *file)
{
    fputs("stalled\n", stderr);
    while (!path_exists(file)) g_usleep(10 * G_TIME_SPAN_MILLISECOND);
}

bool __wrap_app_frame(App *app)
{
    char line[1024];
    int size = terminal_read(line, sizeof line, 0);
    if (size <= 0) return __real_app_frame(app);
    line[size - 1] = '\0';
    act_as_input_method(line);
    if (g_str_equal(line, "close")) SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    if (g_str_has_prefix(line, "drop "))
        pending = (SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(line + strlen("drop "))}};
    if (g_str_has_prefix(line, "stall ")) stall(line + strlen("stall "));
    act_as_pad(app, line);
    return __real_app_frame(app) && look(app, line);
}

/* What the engine writes in a save's states: timers, owed scenes, tiles, spawned objects and maps' ground.
 * Each frame replaces the value or the name of one of them, and then the game is started. */
#include "server/save/store_records.h"
#include "tests/fuzz/fuzz.h"

enum { IS_NAME = 0x80, TICKS = 3 };

static const char MAP[] =
    "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'>"
    "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
    "<image source='../art/icons/gold.png' width='16' height='16'/></tileset>"
    "<layer name='collision' width='4' height='2'><data "
    "encoding='csv'>0,0,0,1,0,0,0,0</data></layer><objectgroup>"
    "<object id='1' type='event' name='cat' x='8' y='8'><point/></object></objectgroup></map>";

static const char MANIFEST[] = "{\"start\": \"room\"}";
static const char SCRIPT[] =
    "function scripts.nap(self, player) player:say(nil, 'Hm') end "
    "function onClientEnterGame(client) client:spawnPlayer() client:spawnCamera() end";

static LoadedMission loaded;
static json_t *model;

static Game *start(const Records *saved)
{
    Game *game = game_create(store_from_records(saved, 1), &loaded, NULL, client_output_discarded());
    if (!game_start(game, &(Error){0})) return game;
    g_autoptr(GString) reply = g_string_new(NULL);
    game_order(game, &(Order){ORDER_ASK, 1, .join = {{"Ann", "", ""}}}, reply);
    game_order(game, &(Order){ORDER_ENTER, 1, .join = {{"Ann", "", ""}}}, reply);
    for (int tick = 0; tick < TICKS; tick++) game_tick(game);
    return game;
}

static void stop(Game *game)
{
    game->loaded = NULL;
    game_destroy(game);
}

void fuzz_one(const uint8_t *data, size_t size)
{
    json_auto_t *save = json_deep_copy(model);
    const json_t *states = json_object_get(save, "states");
    Bytes input = {data, size};
    for (Frame frame; frame_take(&input, &frame);) {
        g_autofree char *text = fuzz_text(frame.packet.data, frame.packet.size);
        gint64 number;
        json_t *value = g_ascii_string_to_signed(text, 10, INT64_MIN, INT64_MAX, &number, NULL)
                            ? json_integer(number)
                            : json_string(text);
        json_object_set_new(json_array_get(states, (frame.flags & ~IS_NAME) % json_array_size(states)),
                            frame.flags & IS_NAME ? "name" : "value", value);
    }
    g_autoptr(Records) records = records_from_json(save, &(Error){0});
    if (records) stop(start(records));
}

void fuzz_make_seeds(void)
{
    g_free(fuzz_write("inn/maps/room.tmx", MAP, strlen(MAP)));
    g_autofree char *manifest = fuzz_write("inn/mission.json", MANIFEST, strlen(MANIFEST)),
                    *folder = g_path_get_dirname(manifest);
    Error error;
    loaded = (LoadedMission){"inn", "", content_load(folder, NULL, &error), sources_create(), 1};
    if (!loaded.content) g_error("%s", error.text);
    sources_add(loaded.sources, g_strdup("@inn/main.lua"), g_strdup(SCRIPT));
    Game *game = start(NULL);
    g_autoptr(GString) reply = g_string_new(NULL);
    const char *deeds =
        "local ann, room = world:player('Ann'), world:maps()[1] room:setTile('collision', 2, 1, 1) "
        "room:spawn{name='dog',x=1,y=1,script='nap'}:follow(ann, 1) world:object('room', 'cat'):place(2, 0) "
        "schedule('nap', 0.01, ann) schedule('nap', 9) startScene('nap', ann, {party=true})";
    if (!game_order(game, &(Order){ORDER_EVAL, .eval = deeds}, reply)) g_error("%s", reply->str);
    game_order(game, &(Order){ORDER_SETTLE}, reply);
    g_autoptr(Records) records = game_to_records(game, 1);
    model = records_to_json(records);
    stop(game);

    const json_t *states = json_object_get(model, "states");
    for (size_t i = 0; i < json_array_size(states); i++) {
        g_autoptr(GByteArray) input = g_byte_array_new();
        const char *name = json_string_value(json_object_get(json_array_get(states, i), "name"));
        const char *value = json_string_value(json_object_get(json_array_get(states, i), "value"));
        frame_append(input, (uint8_t)(i | IS_NAME), name, strlen(name));
        if (!value) value = "9223372036854775807";
        frame_append(input, (uint8_t)i, value, strlen(value));
        fuzz_offer(input->data, input->len);
    }
}

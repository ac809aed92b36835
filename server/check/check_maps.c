/* What the maps name, and where they put people. */
#include "common/base/each.h"
#include "server/check/check.h"

static void check_event(Check *check, const LevelEvent *event)
{
    g_autofree char *where = g_strdup_printf("%s: event \"%s\"", event->where, event->name);
    const char *scripts[] = {event->script, event->leave, event->auto_script, event->on_defeat};
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) check_name(check, where, "script", scripts[i]);
    check_name(check, where, "sprite", event->sprite);
    check_name(check, where, "sprite", properties_string(event->properties, "onSprite", NULL));
    if (event->leave && event->trigger != TRIGGER_TOUCH)
        check_report(check, SEVERITY_WARNING, "%s: `leave` runs only when `trigger` is touch", where);
    if (event->on_defeat && !event->monster)
        check_report(check, SEVERITY_WARNING, "%s: `onDefeat` runs only for a `monster`", where);
}

/* Scripts never see these, so they have no properties of the author's own. */
static void check_marker(Check *check, const Level *level, const TiledObject *object)
{
    static const struct {
        const char *class, *properties, *advice;
    } MARKERS[] = {
        {"door", " map spawn ",
         ", which lets everyone through: to lock or script it, put an event before it, such as a "
         "`lockedDoor`"},
        {"spawn", " ", ": an event can have it"},
        {"light", " radius ", ": an event with the property `light` can have it"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(MARKERS); i++) {
        if (!object->properties || !tiled_is_class(object, MARKERS[i].class)) continue;
        g_autofree char *where = object->line
                                     ? g_strdup_printf("%s:%d", level->map->label, object->line)
                                     : g_strdup_printf("%s: object %d", level->map->label, object->id);
        if (tiled_is_class(object, "light") &&
            properties_get(object->properties, "radius").kind != VALUE_NIL &&
            properties_number(object->properties, "radius", 0) <= 0)
            check_report(check, SEVERITY_WARNING, "%s: `radius` must be a number above 0", where);
        FOR_EACH_VALUE (Property, property, object->properties) {
            g_autofree char *name = g_ascii_strdown(property->name, -1);
            bool is_blank =
                property->value.kind == VALUE_STRING && !properties_string(object->properties, name, NULL);
            if (!is_blank && !word_is_in(name, MARKERS[i].properties) &&
                !word_is_in(name, " solid light note comment "))
                check_report(check, SEVERITY_WARNING, "%s: `%s` does nothing on a %s%s", where,
                             property->name, MARKERS[i].class, MARKERS[i].advice);
        }
    }
}

static void check_sounds(Check *check, const Level *level)
{
    const TiledMap *map = level->map;
    check_name(check, map->label, "sound", level->music);
    check_name(check, map->label, "sound", properties_string(map->properties, "ambience", NULL));
    FOR_EACH (TiledLayer, layer, map->layers)
        check_name(check, map->label, "sound", properties_string(layer->properties, "footsteps", NULL));
    FOR_EACH (TiledTileset, tileset, map->tilesets) {
        g_autoptr(GList) tiles = g_hash_table_get_values(tileset->tiles);
        g_autofree char *where = g_strdup_printf("%s: tileset \"%s\"", map->label, tileset->name);
        for (const GList *each = tiles; each; each = each->next)
            check_name(check, where, "sound", ((TiledTile *)each->data)->footsteps);
    }
}

static void check_level(Check *check, const Level *level)
{
    FOR_EACH (char, problem, level->problems) check_report(check, SEVERITY_ERROR, "%s", problem);
    FOR_EACH (char, doubt, level->doubts) check_report(check, SEVERITY_WARNING, "%s", doubt);
    check_name(check, level->map->label, "script", level->on_enter);
    check_name(check, level->map->label, "script", level->on_escape);
    check_sounds(check, level);
    FOR_EACH_VALUE (LevelEvent, event, level->events) check_event(check, event);
    FOR_EACH (TiledLayer, layer, level->map->layers)
        if (layer->objects)
            FOR_EACH_VALUE (TiledObject, object, layer->objects) check_marker(check, level, object);
    FOR_EACH_VALUE (LevelDoor, door, level->doors) {
        g_autofree char *where = g_strdup_printf("%s: door to \"%s\"", door->where, door->map);
        check_name(check, where, "map", door->map);
        check_spawn_name(check, where, door->map, door->spawn);
    }
}

void check_maps(Check *check)
{
    FOR_EACH (Level, level, check->content->levels) check_level(check, level);
}

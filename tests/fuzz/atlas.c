/* One text, read as a Tiled project, as a world, and as the atlas that a server sends. */
#include "common/mission/atlas.h"
#include "common/base/each.h"
#include "common/level/border.h"
#include "tests/fuzz/fuzz.h"

static const char MAP[] = "<map class='a' orientation='staggered' width='3' height='3' tilewidth='16' "
                          "tileheight='8'><objectgroup class='a'>"
                          "<object id='1' type='event'><properties><property name='b' type='class' "
                          "propertytype='a'/></properties></object>"
                          "</objectgroup></map>";

static bool read_input(void *input, const char *path, SourceFile *file, Error *error G_GNUC_UNUSED)
{
    *file = (SourceFile){g_str_has_suffix(path, ".tmx") ? g_bytes_new_static(MAP, strlen(MAP))
                                                        : g_bytes_ref(input),
                         g_strdup(path)};
    return true;
}

void fuzz_one(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    FileSource source = {read_input, input, .without_images = true};
    Error error;
    g_autoptr(Level) sent = atlas_load_level(input, source, "a.tmx", "a", &error);
    if (sent) level_door_at(sent, (Point){-1, 0});

    bool has_type_file;
    json_auto_t *classes = tiled_load_classes(&source, "a.tiled-project", &has_type_file, &error);
    source.classes = classes;
    g_autoptr(Level) from = level_load(&source, "a.tmx", "a", &error);
    g_autoptr(Level) to = from ? level_load(&source, "b.tmx", "b", &error) : NULL;

    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_ptr_array_add(paths, "x1y-2.tmx");
    g_autoptr(GArray) placements = tiled_load_world(&source, "a.world", paths, &error);
    if (!to || !placements) return;
    FOR_EACH_VALUE (TiledPlacement, placement, placements) border_open(from, to, placement->at, &error);
}

void fuzz_make_seeds(void)
{
    fuzz_offer_file("missions/templates/starter/maps.tiled-project");
    fuzz_offer_json(
        "{'propertyTypes':[{'name':'a','type':'class','members':[{'name':'c','type':'object','value':1},"
        "{'name':'d','type':'class','propertyType':'e','value':{'f':2}}]},"
        "{'name':'e','type':'class','useAs':['property'],'members':[{'name':'f','type':'int','value':1}]}]}");
    fuzz_offer_json(
        "{'type':'world','maps':[{'fileName':'b.tmx','x':48,'y':0}],"
        "'patterns':[{'regexp':'x(.+)y(.+).tmx','multiplierX':48,'multiplierY':6,'offsetX':-48}]}");
    fuzz_offer_json("{'projects':[{'object':{'event':[{'name':'range','value':2}]}}],"
                    "'maps':{'a.tmx':{'project':0,'borders':[['b','c',-512,0,256,256,-1,0]]}}}");
}

#include "client/connection/loading.h"

#include "common/assets/listing.h"
#include "common/proto/tiles.h"

enum {
    SEARCH_BYTES_AN_UPDATE = 2 << 20, /* so that the window draws, and the link is served, meanwhile */
    SEARCH_BYTES_A_FILE = 8 << 10,    /* what opening one costs, in the same measure */
};

/* A complete mission. Counted by reference. */
struct MissionFiles {
    AssetCache *cache;
    GHashTable *levels; /* shared ones, by asset */
};

struct SharedContent {
    MissionFiles *latest;
};

static void clear_files(gpointer data)
{
    MissionFiles *files = data;
    asset_cache_unref(files->cache);
    g_hash_table_unref(files->levels);
}

static void hold_files(MissionFiles **holder, MissionFiles *files)
{
    if (files) (void)g_rc_box_acquire(files);
    if (*holder) g_rc_box_release_full(*holder, clear_files);
    *holder = files;
}

SharedContent *shared_content_create(void)
{
    return g_new0(SharedContent, 1);
}

void shared_content_destroy(SharedContent *shared)
{
    hold_files(&shared->latest, NULL);
    g_free(shared);
}

static void set_level(LoadState *loading, Level *level, bool shared)
{
    terrain_clear(&loading->terrain);
    level_destroy(loading->own_level);
    loading->own_level = shared ? NULL : level;
    if (level) loading->terrain = terrain_over(level);
    loading->level_revision++;
}

void loading_abandon(LoadState *loading)
{
    Incoming *incoming = &loading->incoming;
    g_clear_pointer(&incoming->listing, g_byte_array_unref);
    g_clear_pointer(&incoming->cache, asset_cache_unref);
    downloads_end(&loading->downloads);
    *incoming = (Incoming){0};
}

void loading_clear(LoadState *loading)
{
    loading_abandon(loading);
    set_level(loading, NULL, false);
    hold_files(&loading->files, NULL);
    g_clear_pointer(&loading->translation, translation_destroy);
    g_free(loading->mission_title);
    g_free(loading->theme);
}

void loading_translate(LoadState *loading)
{
    const char *language = loading->uplink->options.language;
    g_clear_pointer(&loading->translation, translation_destroy);
    if (!loading->files || !language || !*language) return;
    loading->translation = translation_create();
    asset_cache_translate(loading->assets, language, loading->translation);
}

static bool acknowledge(LoadState *loading, uint32_t step, Error *error)
{
    return uplink_send(loading->uplink, &(Message){MSG_LOADED, .step = step}, error);
}

static void begin_mission(LoadState *loading, const Message *message)
{
    loading->uplink->phase = PHASE_MISSION;
    set_level(loading, NULL, false);
    loading_abandon(loading);
    loading->incoming.listing = g_byte_array_new();
    loading->progress = (LoadProgress){0};
    g_free(loading->mission_title);
    loading->mission_title = text_printable(message->mission_begin.title);
    text_replace(&loading->theme, message->mission_begin.theme);
}

static bool extend_listing(Incoming *incoming, Bytes piece, Error *error)
{
    if (!incoming->listing || incoming->announced)
        return error_set(error, "the server listed files out of turn");
    if (incoming->listing->len + piece.size > LISTING_BYTES_MAX)
        return error_set(error, "the server's list is past the limit of %d files", ASSETS_MAX);
    g_byte_array_append(incoming->listing, piece.data, (guint)piece.size);
    return true;
}

static bool finish_mission(LoadState *loading, MissionFiles *files, Error *error)
{
    if (files != loading->files) {
        hold_files(&loading->files, files);
        loading->assets = files->cache;
        loading->assets_revision++;
        loading_translate(loading);
    }
    if (loading->uplink->options.shared) hold_files(&loading->uplink->options.shared->latest, files);
    uint32_t step = loading->incoming.step;
    loading_abandon(loading);
    return acknowledge(loading, step, error);
}

static bool is_listed_as(const MissionFiles *files, const GByteArray *listing)
{
    const GByteArray *own = asset_cache_index(files->cache)->listing;
    return own->len == listing->len && (!own->len || memcmp(own->data, listing->data, own->len) == 0);
}

static bool announce_mission(LoadState *loading, uint32_t step, Error *error)
{
    Incoming *incoming = &loading->incoming;
    if (!incoming->listing || incoming->announced)
        return error_set(error, "the server announced a mission out of turn");
    incoming->announced = true;
    incoming->step = step;

    MissionFiles *known =
        loading->uplink->options.shared ? loading->uplink->options.shared->latest : loading->files;
    if (known && is_listed_as(known, incoming->listing) && !asset_cache_has_silences(known->cache))
        return finish_mission(loading, known, error);
    incoming->cache = asset_cache_create(loading->uplink->options.maps_only);
    /* From a server in this process they cost no wait, and a preview leaves it before any is played. */
    if (!loading->uplink->is_local) asset_cache_defer_sounds(incoming->cache);
    downloads_begin(&loading->downloads, incoming->cache);
    return true;
}

static bool search_some(Incoming *incoming, Error *error)
{
    for (uint64_t work = 0; work < SEARCH_BYTES_AN_UPDATE && incoming->searched < incoming->listing->len;) {
        Listed listed;
        if (!listing_read(incoming->listing, &incoming->searched, &listed, error) ||
            !asset_cache_add(incoming->cache, listed.name, listed.size, listed.hash, error))
            return error_wrap(error, "the server's list of files");
        work += SEARCH_BYTES_A_FILE + (uint64_t)listed.size;
    }
    return true;
}

static void measure_progress(LoadState *loading)
{
    uint64_t lacking = asset_cache_bytes_lacking(loading->incoming.cache);
    loading->progress.to_download = MAX(loading->progress.to_download, lacking);
    loading->progress.downloaded =
        loading->progress.to_download - lacking + downloads_partial_bytes(&loading->downloads);
}

static bool request_sounds(LoadState *loading, Error *error)
{
    if (uplink_status(loading->uplink) != CONNECTION_PLAYING || !loading->assets) return true;
    if (!loading->downloads.cache) downloads_begin(&loading->downloads, loading->assets);
    return downloads_request(&loading->downloads, loading->uplink, error);
}

bool loading_continue(LoadState *loading, Error *error)
{
    Incoming *incoming = &loading->incoming;
    if (!incoming->cache) return request_sounds(loading, error);
    if (!search_some(incoming, error)) return false;
    if (incoming->searched < incoming->listing->len) return true;

    if (!downloads_request(&loading->downloads, loading->uplink, error)) return false;
    measure_progress(loading);
    if (asset_cache_bytes_lacking(incoming->cache) > 0) return true;

    MissionFiles *files = g_rc_box_new(MissionFiles);
    *files =
        (MissionFiles){g_steal_pointer(&incoming->cache),
                       g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)level_destroy)};
    bool finished = finish_mission(loading, files, error);
    hold_files(&files, NULL);
    return finished;
}

static bool load_level(LoadState *loading, const char *name, const char *asset, bool shared, Error *error)
{
    Level *level = shared ? g_hash_table_lookup(loading->files->levels, asset) : NULL;
    if (!level) {
        level = asset_cache_load_level(loading->assets, asset, name, error);
        if (!level) return error_wrap(error, "cannot load the map %s", name);
        if (shared) g_hash_table_insert(loading->files->levels, (char *)level->asset, level);
    }
    set_level(loading, level, shared);
    return true;
}

static bool begin_map(LoadState *loading, const Message *message, Error *error)
{
    if (!loading->files || loading->incoming.listing)
        return error_set(error, "the server sent a map before its mission");
    loading->uplink->phase = PHASE_MAP;
    loading->uplink->options.preview = PREVIEW_NEVER;
    return load_level(loading, message->map_begin.name, message->map_begin.asset,
                      loading->uplink->options.shared, error);
}

static bool change_tiles(Terrain *terrain, Bytes body, Error *error)
{
    TileChange changes[TILES_A_MESSAGE_MAX];
    int count = tiles_decode(body, changes);
    for (int i = 0; i < count; i++)
        terrain_set_tile(terrain, changes[i].layer, changes[i].cell, changes[i].gid);
    return count >= 0 || error_set(error, "a malformed Tiles");
}

bool loading_take(LoadState *loading, const Message *message, Error *error)
{
    switch (message->type) {
    case MSG_MISSION_BEGIN: begin_mission(loading, message); return true;
    case MSG_ASSET_LIST: return extend_listing(&loading->incoming, message->asset_list, error);
    case MSG_LOAD_MISSION: return announce_mission(loading, message->step, error);
    case MSG_ASSET_CHUNK: return downloads_take_chunk(&loading->downloads, message, error);
    case MSG_MAP_BEGIN: return begin_map(loading, message, error);
    case MSG_TILES: return change_tiles(&loading->terrain, message->tiles, error);
    case MSG_READY: loading->uplink->phase = PHASE_READY; return acknowledge(loading, message->step, error);
    default: return acknowledge(loading, message->step, error);
    }
}

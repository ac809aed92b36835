#include "common/tiled/document.h"
#include "common/tiled/tiled.h"

#include <expat.h>

typedef enum {
    AS_MEMBER,  /* an object under `key` */
    AS_ITEM,    /* an object in the list under `key` */
    AS_WRAPPER, /* adds its children to its parent */
    AS_DATA,    /* adds its attributes and text to its parent */
    AS_IMAGE,   /* adds its attributes to its parent, renamed */
    AS_GID,     /* adds a number to its parent's text */
} Placement;

typedef struct {
    const char *element;
    const char *parent; /* NULL for any */
    Placement placement;
    const char *key;
    const char *type;     /* what JSON would call it */
    const char *text_key; /* where its text goes */
} Rule;

/* The first match holds. An element with no rule is skipped, with all that is in it. */
static const Rule RULES[] = {
    {"tile", "data", AS_GID},
    {"tile", "chunk", AS_GID},
    {"property", NULL, AS_ITEM, "properties", NULL, "value"},
    {"properties", NULL, AS_WRAPPER},
    {"item", NULL, AS_ITEM, "items", NULL, "value"},
    {"object", "objectgroup", AS_ITEM, "objects"},
    {"object", "template", AS_MEMBER, "object"},
    {"tile", "tileset", AS_ITEM, "tiles"},
    {"image", NULL, AS_IMAGE},
    {"animation", "tile", AS_WRAPPER},
    {"frame", "animation", AS_ITEM, "animation"},
    {"objectgroup", "tile", AS_MEMBER, "objectgroup"},
    {"objectgroup", NULL, AS_ITEM, "layers", "objectgroup"},
    {"layer", NULL, AS_ITEM, "layers", "tilelayer"},
    {"imagelayer", NULL, AS_ITEM, "layers", "imagelayer"},
    {"group", NULL, AS_ITEM, "layers", "group"},
    {"data", "layer", AS_DATA, NULL, NULL, "data"},
    {"data", "image", AS_MEMBER, "embeddedimage"},
    {"chunk", "data", AS_ITEM, "chunks", NULL, "data"},
    {"tileset", "map", AS_ITEM, "tilesets"},
    {"tileset", "template", AS_MEMBER, "tileset"},
    {"tileoffset", "tileset", AS_MEMBER, "tileoffset"},
    {"grid", "tileset", AS_MEMBER, "grid"},
    {"ellipse", "object", AS_MEMBER, "ellipse"},
    {"capsule", "object", AS_MEMBER, "capsule"},
    {"point", "object", AS_MEMBER, "point"},
    {"polygon", "object", AS_MEMBER, "polygon"},
    {"polyline", "object", AS_MEMBER, "polyline"},
    {"text", "object", AS_MEMBER, "text"},
};

static const Rule ROOTS[] = {
    {"map", .type = "map"}, {"tileset", .type = "tileset"}, {"template", .type = "template"}};

typedef struct {
    const Rule *rule; /* NULL while skipping */
    json_t *node;     /* borrowed from the tree */
    GString *text;
} Element;

typedef struct {
    XML_Parser parser;
    json_t *root;
    Element open[TILED_DEPTH_MAX];
    int depth;
    size_t memory;
    const char *refusal;
} Builder;

static void refuse(Builder *builder, const char *why)
{
    builder->refusal = why;
    XML_StopParser(builder->parser, XML_FALSE);
}

static const Rule *find_rule(const Rule *rules, size_t count, const char *element, const char *parent)
{
    for (const Rule *rule = rules; rule < rules + count; rule++)
        if (g_str_equal(rule->element, element) && (!rule->parent || g_str_equal(rule->parent, parent)))
            return rule;
    return NULL;
}

static const char *image_key(const char *attribute)
{
    return g_str_equal(attribute, "source")   ? "image"
           : g_str_equal(attribute, "width")  ? "imagewidth"
           : g_str_equal(attribute, "height") ? "imageheight"
           : g_str_equal(attribute, "trans")  ? "transparentcolor"
                                              : NULL;
}

static void add_attributes(Builder *builder, const Element *element, const char **attributes)
{
    for (; *attributes; attributes += 2) {
        const char *key = element->rule->placement == AS_IMAGE ? image_key(*attributes) : *attributes;
        if (key) json_object_set_new_nocheck(element->node, key, json_string_nocheck(attributes[1]));
        builder->memory += DOCUMENT_FIELD_BYTES + strlen(attributes[1]);
    }
}

/* Newer Expats deprecate this call, for files of more lines than the limit on size allows here. */
static int current_line(const Builder *builder)
{
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    return (int)XML_GetCurrentLineNumber(builder->parser);
    G_GNUC_END_IGNORE_DEPRECATIONS
}

static json_t *create_node(Builder *builder, const Rule *rule, json_t *parent)
{
    json_t *node = json_object();
    json_int_t line = current_line(builder);
    json_object_set_new_nocheck(node, DOCUMENT_LINE, json_integer(line));
    builder->memory += DOCUMENT_OBJECT_BYTES + DOCUMENT_FIELD_BYTES;
    if (!parent) {
        builder->root = node;
    } else if (rule->placement == AS_MEMBER) {
        json_object_set_new_nocheck(parent, rule->key, node);
    } else {
        if (!json_is_array(json_object_get(parent, rule->key)))
            json_object_set_new_nocheck(parent, rule->key, json_array());
        json_array_append_new(json_object_get(parent, rule->key), node);
    }
    return node;
}

static void add_gid(GString *text, const char **attributes)
{
    while (*attributes && !g_str_equal(*attributes, "gid")) attributes += 2;
    g_string_append_c(g_string_append(text, *attributes ? attributes[1] : "0"), ',');
}

static void open_element(Builder *builder, Element *element, const Element *parent, const char **attributes)
{
    const Rule *rule = element->rule;
    if (rule->placement == AS_GID) {
        /* An embedded picture has a <data> too, which holds no cells. */
        if (parent->text) add_gid(parent->text, attributes);
        element->rule = NULL;
        return;
    }
    bool has_node = rule->placement == AS_MEMBER || rule->placement == AS_ITEM;
    element->node = has_node ? create_node(builder, rule, parent ? parent->node : NULL) : parent->node;
    if (rule->placement != AS_WRAPPER) add_attributes(builder, element, attributes);
    if (rule->type) json_object_set_new_nocheck(element->node, "type", json_string_nocheck(rule->type));
    if (rule->text_key) element->text = g_string_new(NULL);
}

static void on_start(void *data, const char *name, const char **attributes)
{
    Builder *builder = data;
    if (builder->depth == TILED_DEPTH_MAX) {
        refuse(builder, "elements are nested too deeply");
        return;
    }
    const Element *parent = builder->depth ? &builder->open[builder->depth - 1] : NULL;
    Element *element = &builder->open[builder->depth++];
    *element = (Element){0};
    if (!parent)
        element->rule = find_rule(ROOTS, G_N_ELEMENTS(ROOTS), name, "");
    else if (parent->rule)
        element->rule = find_rule(RULES, G_N_ELEMENTS(RULES), name, parent->rule->element);
    if (element->rule) open_element(builder, element, parent, attributes);
    if (!builder->root) refuse(builder, "it is not a Tiled map, tileset or template");
    if (builder->memory > DOCUMENT_MEMORY_MAX) refuse(builder, "it holds too many elements");
}

static void close_element(Builder *builder)
{
    Element *element = &builder->open[--builder->depth];
    if (!element->text) return;
    if (!json_object_get(element->node, element->rule->text_key))
        json_object_set_new_nocheck(element->node, element->rule->text_key,
                                    json_stringn_nocheck(element->text->str, element->text->len));
    g_string_free(element->text, TRUE);
}

static void on_end(void *data, const char *name G_GNUC_UNUSED)
{
    Builder *builder = data;
    if (!builder->refusal) close_element(builder);
}

static void on_text(void *data, const char *text, int size)
{
    Builder *builder = data;
    GString *kept = builder->open[builder->depth - 1].text;
    if (kept) g_string_append_len(kept, text, size);
}

/* Tiled names a DTD at most. Declarations of one's own are how a small file grows huge. */
static void on_doctype(void *data, const char *name G_GNUC_UNUSED, const char *system G_GNUC_UNUSED,
                       const char *public G_GNUC_UNUSED, int has_declarations)
{
    if (has_declarations) refuse(data, "entities and other declarations are not allowed");
}

static const char *explain(const Builder *builder)
{
    if (builder->refusal) return builder->refusal;
    enum XML_Error code = XML_GetErrorCode(builder->parser);
    bool ended = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
    if (ended) return "the file is cut short";
    return builder->root ? XML_ErrorString(code) : "it is neither XML nor JSON";
}

json_t *document_parse_xml(const SourceFile *file, Error *error)
{
    Builder builder = {.parser = XML_ParserCreate(NULL)};
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, on_doctype);
    size_t size;
    const char *text = source_text(file->bytes, &size);
    bool parsed = XML_Parse(builder.parser, text, (int)size, XML_TRUE) == XML_STATUS_OK;
    while (builder.depth) close_element(&builder);
    if (!parsed) {
        error_set(error, "%s:%d: %s", file->label, current_line(&builder), explain(&builder));
        g_clear_pointer(&builder.root, json_decref);
    }
    XML_ParserFree(builder.parser);
    return builder.root;
}

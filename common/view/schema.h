/* What a view may hold. A view is a tree of elements in JSON, each an object with a `kind`, perhaps
 * `children`, and the fields that one table, in schema.c, allows it. Most fields may be {"bind": FORMULA}.
 * The server checks what it sends, and a client what it is sent. docs/views.md is the authors' manual. */
#pragma once

#include "common/base/error.h"

#include <jansson.h>

enum {
    VIEW_ELEMENTS_MAX = 2000,
    VIEW_DEPTH_MAX = 16,
    VIEW_BYTES_MAX = 200000,
    VIEW_ID_BYTES_MAX = 128,
    VIEW_LENGTH_MAX = 2000, /* of a width, a gap and the like */
    VIEW_TYPED_MAX = 200,   /* characters in a field */
};

/* The panels that carry views, each as {"revision", "view"}. A scene's menu is the `view` of its dialogue. */
#define VIEW_PREFIX "view."
#define HUD_PREFIX "view.hud."
#define PAGE_PREFIX "view.page."
#define MENU_PANEL "view.menu"
#define DIALOGUE_PANEL "dialogue"

typedef enum {
    ELEMENT_ROW,
    ELEMENT_COLUMN,
    ELEMENT_GRID,
    ELEMENT_STACK,
    ELEMENT_DIALOG,
    ELEMENT_LIST,
    ELEMENT_TABS,
    ELEMENT_TEXT,
    ELEMENT_PICTURE,
    ELEMENT_GAUGE,
    ELEMENT_MAP,
    ELEMENT_KEY,
    ELEMENT_BUTTON,
    ELEMENT_FIELD,
    ELEMENT_STEPPER,
    ELEMENT_KIND_COUNT
} ElementKind;

typedef enum {
    VIEW_ID,
    VIEW_WHEN,
    VIEW_EACH,
    VIEW_AS,
    VIEW_WIDTH,
    VIEW_HEIGHT,
    VIEW_GROW,
    VIEW_ANCHOR,
    VIEW_PADDING,
    VIEW_INDENT,
    VIEW_GAP,
    VIEW_FRAME,
    VIEW_FILL,
    VIEW_TOOLTIP,
    VIEW_TITLE,
    VIEW_DISABLED,
    VIEW_FOCUS,
    VIEW_CANCEL,
    VIEW_KEY,
    VIEW_ORDER,
    VIEW_OVER,
    VIEW_SCROLL,
    VIEW_COLUMNS,
    VIEW_ROWS,
    VIEW_READ_ONLY,
    VIEW_TEXT,
    VIEW_SIZE,
    VIEW_ALIGN,
    VIEW_BOLD,
    VIEW_OUTLINED,
    VIEW_LINES,
    VIEW_COLOUR,
    VIEW_PICTURE,
    VIEW_PORTRAIT,
    VIEW_VALUE,
    VIEW_MIN,
    VIEW_MAX,
    VIEW_WARN,
    VIEW_NUMBER,
    VIEW_LIMIT,
    VIEW_PATIENCE,
    VIEW_OFFSET_X,
    VIEW_OFFSET_Y,
    VIEW_OPACITY,
    VIEW_FLASH,
    VIEW_COVER,
    VIEW_ZOOM,
    VIEW_FRAMES,
    VIEW_MOTION,
    VIEW_FACING,
    VIEW_PHASE,
    VIEW_TYPES,
    VIEW_PLACE,
    VIEW_EXPLORED,
    VIEW_LABELS,
    VIEW_WITH,
    VIEW_OPENS,
    VIEW_FOLDS,
    VIEW_ACTION,
    VIEW_PRESS,
    VIEW_FIELD_COUNT
} ViewField;

/* Only a menu may hold what can be chosen. */
typedef enum { VIEW_FOR_HUD, VIEW_FOR_MENU } ViewUse;

/* False, naming the element and its fault, unless all of it is understood and within the limits. */
bool view_check(const json_t *view, ViewUse use, Error *error);

const char *element_kind_name(ElementKind kind);
const char *view_field_name(ViewField field);

/* Each gives its COUNT for a name that it does not know, and for NULL. */
ElementKind element_kind_parse(const char *name);
ViewField view_field_parse(const char *name);

bool view_field_is_text(ViewField field);

/* For a field that is one of some words: which, counted from 0, or else -1. Anchors read as a page does,
 * three to a line; sizes are body, small, heading and title; alignments are left, centre and right; motions
 * and facings count as Motion and Direction do. */
int view_word_index(ViewField field, const char *word);

/* The formula of {"bind": FORMULA}; NULL for any other value. */
const char *view_binding(const json_t *value);

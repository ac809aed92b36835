/* The interface in the player's language. xgettext collects the literals given to these three, for
 * client/locale/LANGUAGE.po. Results are borrowed until the frame ends. */
#pragma once

#include "client/connection/connection.h"

typedef struct Ui Ui;

const char *tr(Ui *ui, const char *english);

/* Translates, then fills in pairs of strings: tr_with(ui, "Give to {name}", "name", name). */
#define tr_with(ui, english, ...) tr_with_pairs(ui, english, (const char *const[]){__VA_ARGS__, NULL})
const char *tr_with_pairs(Ui *ui, const char *english, const char *const *pairs);

/* Marks a literal in a table, which goes through tr() when it is shown. */
#define TR_LATER(english) english

/* Text as a panel holds it, by the catalogs of the interface and its skin. */
const char *tr_json(Ui *ui, const json_t *text);

/* Text from the server, in the player's language. */
const char *ui_text(Ui *ui, const Connection *connection, const json_t *text);

/* The language chosen, such as "zh_CN", or else the system's, as language_pick_catalogs takes them. */
const char *ui_language(const Ui *ui);

/* Adds the interface's own catalogs to `paths`, which owns them. */
void words_list_catalogs(GPtrArray *paths);

/* Not translated: for numbers, and for joining what already is. */
const char *ui_format(Ui *ui, const char *format, ...) G_GNUC_PRINTF(2, 3);

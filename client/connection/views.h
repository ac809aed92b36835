/* The views that a server has sent as panels, and the player's replies to them. */
#pragma once

#include "client/connection/connection.h"
#include "common/view/element.h"

/* The panels with that prefix that carry a view, by their `order` and then by name. The array is the
 * caller's, and its strings last until the next update. */
GPtrArray *connection_views(const Connection *connection, const char *prefix);

/* Borrows the connection. */
PanelSource connection_panel_source(const Connection *connection);

/* What formulas know as `me`, which is the caller's. A spectator's is the player whom the camera follows. */
json_t *connection_describe_self(const Connection *connection);

/* Of the pages that the pause menu offers, the one that a key such as "journal" opens. NULL when there is
 * none. */
const char *connection_page_with_key(const Connection *connection, const char *key);

uint32_t connection_view_revision(const Connection *connection, const char *panel);

/* Whether the server would accept it, were nothing to change meanwhile. See common/view/reply.h. */
bool connection_allows_reply(const Connection *connection, const char *panel, const char *element,
                             const json_t *values, Error *error);
bool connection_send_reply(Connection *connection, const char *panel, uint32_t revision, const char *element,
                           const json_t *values, Error *error);

/* Chooses an element of that panel's menu as `state` leaves it, or with "" closes the menu. False, sending
 * nothing, when the view does not allow that. */
bool connection_reply(Connection *connection, const char *panel, const char *element, const ViewState *state);

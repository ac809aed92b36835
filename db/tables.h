/* Records to and from the tables of the newest format, inside the caller's transaction. Private to db/. */
#pragma once

#include "db/records.h"
#include "db/sql.h"

/* Checks every value. NULL on failure. */
Records *tables_read(sqlite3 *db, Error *error);

/* Stops at the first error, and refuses a row that tables_read would. */
bool tables_write(sqlite3 *db, const Records *batch, Error *error);

bool tables_clear(sqlite3 *db, Error *error);

-- Format 1. A released migration never changes, because every save's schema is compared with their result.
-- The parts of a name that do not apply are ''. Booleans are the blobs 'true' and 'false'.
-- Key columns come first: otherwise SQLite 3.40's quick_check finds NULLs that are not there.

CREATE TABLE meta (
  id INTEGER NOT NULL DEFAULT 1 PRIMARY KEY CHECK (id = 1),
  mission TEXT NOT NULL,
  mission_path TEXT NOT NULL,
  mods TEXT NOT NULL,
  clock INTEGER NOT NULL,
  play_seconds INTEGER NOT NULL,
  saved_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE characters (
  name TEXT NOT NULL PRIMARY KEY,
  owner TEXT NOT NULL,
  mission TEXT NOT NULL,
  map TEXT NOT NULL,
  x REAL NOT NULL,
  y REAL NOT NULL,
  facing TEXT NOT NULL,
  play_seconds INTEGER NOT NULL,
  last_seen INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE items (
  character TEXT NOT NULL,
  mission TEXT NOT NULL,
  map TEXT NOT NULL,
  object TEXT NOT NULL,
  name TEXT NOT NULL,
  count INTEGER NOT NULL,
  PRIMARY KEY (character, mission, map, object, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE variables (
  character TEXT NOT NULL,
  mission TEXT NOT NULL,
  map TEXT NOT NULL,
  object TEXT NOT NULL,
  name TEXT NOT NULL,
  value ANY NOT NULL,
  PRIMARY KEY (character, mission, map, object, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE states (
  character TEXT NOT NULL,
  mission TEXT NOT NULL,
  map TEXT NOT NULL,
  object TEXT NOT NULL,
  name TEXT NOT NULL,
  value ANY NOT NULL,
  PRIMARY KEY (character, mission, map, object, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE access (
  key TEXT NOT NULL PRIMARY KEY,
  label TEXT NOT NULL,
  rights TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE catalog (
  kind TEXT NOT NULL,
  map TEXT NOT NULL,
  name TEXT NOT NULL,
  x REAL NOT NULL,
  y REAL NOT NULL,
  PRIMARY KEY (kind, map, name)
) STRICT, WITHOUT ROWID;

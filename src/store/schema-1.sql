-- No constraint here can refuse a record. A refused batch is retried for ever,
-- so one would stop every game.

-- One row for each commit: how far the server had come, and what happened at
-- the tables. The last row is never deleted.
CREATE TABLE journal (
    seq         INTEGER PRIMARY KEY,
    last_conn   INTEGER NOT NULL,
    last_person INTEGER NOT NULL,
    last_game   INTEGER NOT NULL,
    last_class  INTEGER NOT NULL,
    play_millis INTEGER NOT NULL,
    entries     TEXT NOT NULL
) STRICT;

-- One row. It spares us from counting large tables.
CREATE TABLE totals (
    endings_folded INTEGER NOT NULL, -- games that ended up to this seq are in `games`
    history_bytes  INTEGER NOT NULL,
    guests         INTEGER NOT NULL,
    kept_names     INTEGER NOT NULL
) STRICT;
INSERT INTO totals VALUES (0, 0, 0, 0);

-- Tables in progress, as of the journal's row `folded`.
CREATE TABLE tables (
    id     INTEGER PRIMARY KEY,
    folded INTEGER NOT NULL,
    class  INTEGER,
    people TEXT NOT NULL,
    header TEXT NOT NULL,
    steps  TEXT NOT NULL
) STRICT;
CREATE INDEX tables_by_class ON tables (class) WHERE class IS NOT NULL;

CREATE TABLE seated (
    game   INTEGER,
    person INTEGER,
    PRIMARY KEY (game, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX seated_by_person ON seated (person);

-- Finished games, in the order in which they ended.
CREATE TABLE games (
    serial   INTEGER PRIMARY KEY,
    id       INTEGER NOT NULL UNIQUE ON CONFLICT IGNORE,
    bytes    INTEGER NOT NULL, -- its share of totals.history_bytes
    kind     TEXT NOT NULL,
    language TEXT NOT NULL,
    class    INTEGER,
    ended    INTEGER NOT NULL,
    seats    TEXT NOT NULL,
    header   TEXT NOT NULL,
    steps    TEXT NOT NULL
) STRICT;

CREATE TABLE played (
    person INTEGER,
    serial INTEGER,
    PRIMARY KEY (person, serial) ON CONFLICT IGNORE
) STRICT, WITHOUT ROWID;

CREATE TABLE tallies (
    person      INTEGER,
    kind        TEXT,
    language    TEXT,
    games       INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    best_score  INTEGER NOT NULL,
    best_word   TEXT,
    word_points INTEGER,
    PRIMARY KEY (person, kind, language)
) STRICT, WITHOUT ROWID;

-- Each person's best score and best word among the seats that count.
CREATE TABLE feats (
    person   INTEGER,
    kind     TEXT,
    language TEXT,
    of_word  INTEGER,
    points   INTEGER NOT NULL,
    word     TEXT,
    name     TEXT NOT NULL,
    game     INTEGER NOT NULL,
    PRIMARY KEY (person, kind, language, of_word)
) STRICT, WITHOUT ROWID;
CREATE INDEX feats_by_points ON feats (kind, language, of_word, points DESC, game);

CREATE TABLE people (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    code     BLOB NOT NULL, -- SHA-256
    kept     INTEGER NOT NULL,
    class    INTEGER,
    seen     INTEGER NOT NULL,
    body     TEXT NOT NULL
) STRICT;
CREATE INDEX people_by_code ON people (code);
CREATE INDEX people_by_name ON people (name_key, seen);
CREATE INDEX people_by_class ON people (class) WHERE class IS NOT NULL;
CREATE INDEX keepers_by_name ON people (name_key) WHERE kept;
CREATE INDEX guests_by_seen ON people (seen) WHERE NOT kept AND class IS NULL;

CREATE TRIGGER person_added AFTER INSERT ON people BEGIN
    UPDATE totals SET
        kept_names = kept_names + new.kept,
        guests = guests + (NOT new.kept AND new.class IS NULL);
END;
CREATE TRIGGER person_changed AFTER UPDATE OF kept, class ON people
WHEN new.kept != old.kept OR new.class IS NOT old.class BEGIN
    UPDATE totals SET
        kept_names = kept_names + new.kept - old.kept,
        guests = guests + (NOT new.kept AND new.class IS NULL)
                        - (NOT old.kept AND old.class IS NULL);
END;
CREATE TRIGGER person_removed AFTER DELETE ON people BEGIN
    UPDATE totals SET
        kept_names = kept_names - old.kept,
        guests = guests - (NOT old.kept AND old.class IS NULL);
END;

-- SQLite reads NaN as NULL, which REPLACE turns into the default.
CREATE TABLE ratings (
    person     INTEGER,
    language   TEXT,
    rating     REAL NOT NULL DEFAULT 1500,
    deviation  REAL NOT NULL DEFAULT 350,
    volatility REAL NOT NULL DEFAULT 0.06,
    games      INTEGER NOT NULL,
    PRIMARY KEY (person, language)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_rating ON ratings (language, rating DESC);

CREATE TABLE links (
    conn   INTEGER PRIMARY KEY,
    person INTEGER NOT NULL,
    body   TEXT NOT NULL
) STRICT;
CREATE INDEX links_by_person ON links (person);

CREATE TABLE classes (
    id       INTEGER PRIMARY KEY,
    code     INTEGER NOT NULL,
    in_round INTEGER NOT NULL,
    used     INTEGER NOT NULL,
    body     TEXT NOT NULL
) STRICT;
CREATE INDEX classes_by_code ON classes (code);
CREATE INDEX classes_by_use ON classes (in_round, used);

CREATE TABLE class_parts (
    serial INTEGER PRIMARY KEY,
    class  INTEGER NOT NULL,
    key    TEXT NOT NULL,
    body   TEXT NOT NULL,
    UNIQUE (class, key)
) STRICT;

CREATE TABLE proposed_words (
    serial INTEGER PRIMARY KEY,
    word   TEXT NOT NULL UNIQUE,
    votes  INTEGER NOT NULL
) STRICT;
CREATE INDEX proposed_words_by_votes ON proposed_words (votes);

CREATE TABLE accepted_words (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE bans (address TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Everyone who has been in a class, so that a person's classes can be found.
CREATE TABLE members (
    person  INTEGER,
    class   INTEGER,
    teaches INTEGER NOT NULL,
    PRIMARY KEY (person, class)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_class ON members (class);
-- A teacher is marked as one when they next open the class.
INSERT INTO members SELECT id, class, 0 FROM people WHERE class IS NOT NULL;

-- The SHA-256 of each projector's code.
CREATE TABLE screens (
    class INTEGER NOT NULL,
    code  BLOB NOT NULL
) STRICT;
CREATE INDEX screens_by_code ON screens (code);
CREATE INDEX screens_by_class ON screens (class);

-- Teachers' saved lists.
CREATE TABLE lists (
    person INTEGER NOT NULL,
    name   TEXT NOT NULL,
    saved  INTEGER NOT NULL,
    body   TEXT NOT NULL,
    UNIQUE (person, name)
) STRICT;
CREATE INDEX lists_by_age ON lists (saved, person);

-- Every marked answer of a pupil. A row is added, and never rewritten.
CREATE TABLE answers (
    serial INTEGER PRIMARY KEY,
    class  INTEGER NOT NULL,
    pupil  INTEGER NOT NULL, -- the place on the roster
    number INTEGER NOT NULL, -- counts this pupil's answers
    day    TEXT NOT NULL,
    list   TEXT NOT NULL,
    word   TEXT NOT NULL,
    ok     INTEGER NOT NULL,
    wrote  TEXT NOT NULL,
    entry  TEXT
) STRICT;
CREATE INDEX answers_by_pupil ON answers (class, pupil, number);
CREATE INDEX wrong_answers ON answers (class) WHERE NOT ok;

ALTER TABLE ratings ADD COLUMN bot_games INTEGER NOT NULL DEFAULT 0;

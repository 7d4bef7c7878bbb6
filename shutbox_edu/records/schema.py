"""The file's format. A released step never changes: add another, and older files follow it."""

APPLICATION_ID = 0x53687574  # "Shut", in SQLite's header.

_LEARNER = "learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE"
_CLASS = "class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE"
# Deleting a pupil also adds this table to backups of version 1, which lacked it.
DELETED = "CREATE TABLE IF NOT EXISTS deleted (digest TEXT PRIMARY KEY) WITHOUT ROWID"

# STEPS[n] takes a file from version n to version n + 1.
STEPS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE classes (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, code TEXT NOT NULL UNIQUE,
            nameless INTEGER NOT NULL, paused INTEGER NOT NULL DEFAULT 0,
            sent_to TEXT NOT NULL DEFAULT '', sent_at REAL NOT NULL DEFAULT 0)""",
        """CREATE TABLE learners (
            id TEXT PRIMARY KEY, kind TEXT NOT NULL CHECK (kind IN ('guest', 'home', 'pupil')),
            class_id TEXT REFERENCES classes (id) ON DELETE CASCADE,
            name TEXT NOT NULL DEFAULT '', picture TEXT NOT NULL DEFAULT '',
            secret TEXT NOT NULL DEFAULT '', resets INTEGER NOT NULL DEFAULT 0,
            number INTEGER NOT NULL DEFAULT 0,
            level INTEGER, level_set_at REAL NOT NULL DEFAULT 0)""",
        "CREATE INDEX learners_by_class ON learners (class_id)",
        f"""CREATE TABLE events (
            seq INTEGER PRIMARY KEY, {_LEARNER}, id TEXT NOT NULL, at REAL NOT NULL,
            activity TEXT NOT NULL, intent TEXT NOT NULL, records TEXT NOT NULL,
            UNIQUE (learner, id))""",
        """CREATE TRIGGER events_never_change BEFORE UPDATE ON events
            BEGIN SELECT RAISE(ABORT, 'events are append-only'); END""",
        f"""CREATE TABLE places (
            {_LEARNER}, activity TEXT NOT NULL, revision INTEGER NOT NULL, at REAL NOT NULL,
            state TEXT NOT NULL, PRIMARY KEY (learner, activity))""",
        # The rest summarise the events, so that no screen has to read a learner's whole history.
        f"""CREATE TABLE facts (
            {_LEARNER}, a INTEGER NOT NULL, b INTEGER NOT NULL, memory TEXT NOT NULL,
            PRIMARY KEY (learner, a, b)) WITHOUT ROWID""",
        f"""CREATE TABLE days (
            {_LEARNER}, day TEXT NOT NULL, asked INTEGER NOT NULL, unaided INTEGER NOT NULL,
            secure INTEGER NOT NULL, PRIMARY KEY (learner, day)) WITHOUT ROWID""",
        f"""CREATE TABLE rolls (
            {_LEARNER}, source TEXT NOT NULL, dice INTEGER NOT NULL, total INTEGER NOT NULL,
            count INTEGER NOT NULL, PRIMARY KEY (learner, source, dice, total)) WITHOUT ROWID""",
        f"""CREATE TABLE marks (
            {_LEARNER}, activity TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
            at REAL NOT NULL, PRIMARY KEY (learner, activity, name))""",
    ),
    # Two saved states are now keyed by name, which version 1 could not read: a sitting's waits and
    # a robot's rules. Each is converted as it is next opened.
    (
        "ALTER TABLE places ADD COLUMN checksum INTEGER",
        "ALTER TABLE facts ADD COLUMN checksum INTEGER",
        "ALTER TABLE marks ADD COLUMN checksum INTEGER",
        "UPDATE places SET checksum = crc32(CAST(state AS BLOB))",
        "UPDATE facts SET checksum = crc32(CAST(memory AS BLOB))",
        "UPDATE marks SET checksum = crc32(CAST(value AS BLOB))",
        f"""CREATE TABLE repairs (
            {_LEARNER}, activity TEXT NOT NULL, PRIMARY KEY (learner, activity))""",
        "CREATE TABLE erasures (what TEXT NOT NULL, id TEXT NOT NULL)",
        "ALTER TABLE days ADD COLUMN secure_in_all INTEGER NOT NULL DEFAULT 0",
        "UPDATE days SET secure_in_all = secure",
        "ALTER TABLE learners ADD COLUMN recall_line REAL DEFAULT 6",
        "ALTER TABLE learners ADD COLUMN focus TEXT",
        "ALTER TABLE learners ADD COLUMN certified INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE learners ADD COLUMN namesake INTEGER NOT NULL DEFAULT 1",
        """UPDATE learners SET namesake = (
            SELECT count(*) FROM learners earlier
            WHERE earlier.class_id IS learners.class_id AND earlier.number <= learners.number
              AND lower(earlier.name) = lower(learners.name)) WHERE kind != 'guest'""",
        # When each was last changed, so that the later change stands when two laptops differ.
        "ALTER TABLE classes ADD COLUMN named_at REAL NOT NULL DEFAULT 0",
        "ALTER TABLE learners ADD COLUMN named_at REAL NOT NULL DEFAULT 0",
        "ALTER TABLE learners ADD COLUMN moved_at REAL NOT NULL DEFAULT 0",
        "ALTER TABLE learners ADD COLUMN line_set_at REAL NOT NULL DEFAULT 0",
        "ALTER TABLE learners ADD COLUMN focus_set_at REAL NOT NULL DEFAULT 0",
        """CREATE TABLE former_classes (
            id TEXT PRIMARY KEY, code TEXT NOT NULL,
            class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE)""",
        "ALTER TABLE classes ADD COLUMN taught INTEGER NOT NULL DEFAULT 0",
        f"""CREATE TABLE slides (
            {_CLASS} PRIMARY KEY, lesson TEXT NOT NULL, step INTEGER, part TEXT NOT NULL,
            revealed INTEGER NOT NULL, awaits INTEGER, detail TEXT NOT NULL, key TEXT NOT NULL)""",
        f"""CREATE TABLE exhibits (
            {_LEARNER}, {_CLASS}, lesson TEXT NOT NULL, step TEXT NOT NULL, work TEXT NOT NULL,
            checksum INTEGER, PRIMARY KEY (learner, lesson, step))""",
        f"""CREATE TABLE readings (
            {_LEARNER}, lesson TEXT NOT NULL, name TEXT NOT NULL, digest TEXT NOT NULL,
            PRIMARY KEY (learner, lesson, name))""",
        "ALTER TABLE classes ADD COLUMN in_view INTEGER NOT NULL DEFAULT 0",
        f"""CREATE TABLE paces (
            {_CLASS} PRIMARY KEY, activity TEXT NOT NULL, held TEXT NOT NULL,
            held_at REAL NOT NULL, brought TEXT NOT NULL, brought_at REAL NOT NULL)""",
        DELETED,
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        # For a profile on the static site that a pupil's home card has made.
        "ALTER TABLE learners ADD COLUMN has_card INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE learners ADD COLUMN level_climbs INTEGER NOT NULL DEFAULT 0",
    ),
    # upgrades/store.py fills the new tables, and drops the old ones.
    (
        "DROP TRIGGER IF EXISTS events_never_change",
        "ALTER TABLE events RENAME TO old_events",
        "ALTER TABLE places RENAME TO old_places",
        f"""CREATE TABLE events (
            seq INTEGER PRIMARY KEY, {_LEARNER}, id TEXT NOT NULL, at REAL NOT NULL,
            activity TEXT NOT NULL, intent TEXT NOT NULL, records TEXT NOT NULL,
            ordered_at REAL NOT NULL, day INTEGER NOT NULL, UNIQUE (learner, id))""",
        """CREATE TRIGGER events_never_change BEFORE UPDATE ON events
            BEGIN SELECT RAISE(ABORT, 'events are append-only'); END""",
        "CREATE INDEX events_in_order ON events (learner, ordered_at)",
        """CREATE INDEX events_with_marks ON events (learner, activity)
            WHERE instr(records, '"mark"')""",
        f"""CREATE TABLE places (
            {_LEARNER}, activity TEXT NOT NULL, revision INTEGER NOT NULL, at REAL NOT NULL,
            state TEXT NOT NULL, checksum INTEGER, event TEXT NOT NULL, from_home INTEGER NOT NULL,
            PRIMARY KEY (learner, activity, event))""",
        f"CREATE TABLE last_days ({_LEARNER} PRIMARY KEY, day TEXT NOT NULL) WITHOUT ROWID",
        f"""CREATE TABLE home_days (
            {_LEARNER}, day TEXT NOT NULL, activity TEXT NOT NULL, presses INTEGER NOT NULL,
            asked INTEGER NOT NULL, unaided INTEGER NOT NULL,
            PRIMARY KEY (learner, day, activity)) WITHOUT ROWID""",
        f"""CREATE TABLE rewinds (
            {_LEARNER}, ordered_at REAL NOT NULL, event TEXT NOT NULL, memories TEXT NOT NULL,
            checksum INTEGER, PRIMARY KEY (learner, ordered_at, event)) WITHOUT ROWID""",
        f"CREATE TABLE aliases (id TEXT PRIMARY KEY, {_LEARNER}) WITHOUT ROWID",
        """CREATE TABLE lookalikes (
            backup TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (backup, id)) WITHOUT ROWID""",
        """CREATE TABLE game_tables (
            id TEXT PRIMARY KEY, class_id TEXT REFERENCES classes (id) ON DELETE CASCADE,
            number INTEGER NOT NULL, revision INTEGER NOT NULL, at REAL NOT NULL,
            state TEXT NOT NULL, checksum INTEGER)""",
        f"""CREATE TABLE seats (
            {_LEARNER} PRIMARY KEY, seat INTEGER NOT NULL,
            table_id TEXT NOT NULL REFERENCES game_tables (id) ON DELETE CASCADE,
            UNIQUE (table_id, seat)) WITHOUT ROWID""",
        # Triggers, so that they hold however a pupil goes, and in backups too.
        """CREATE TRIGGER a_seat_is_left AFTER DELETE ON seats BEGIN
            UPDATE game_tables SET revision = revision + 1 WHERE id = OLD.table_id;
            DELETE FROM game_tables WHERE id = OLD.table_id
                AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = OLD.table_id); END""",
        """CREATE TRIGGER a_pupil_changes_class AFTER UPDATE OF class_id ON learners
            WHEN OLD.class_id IS NOT NEW.class_id
            BEGIN DELETE FROM seats WHERE learner = OLD.id; END""",
        f"""CREATE TABLE class_games (
            {_CLASS} PRIMARY KEY, at REAL NOT NULL, state TEXT NOT NULL, checksum INTEGER)""",
        "ALTER TABLE classes ADD COLUMN age INTEGER",
        "ALTER TABLE classes ADD COLUMN age_set_at REAL NOT NULL DEFAULT 0",
        "ALTER TABLE learners ADD COLUMN age INTEGER",
        "ALTER TABLE learners ADD COLUMN age_set_at REAL NOT NULL DEFAULT 0",
        "ALTER TABLE learners ADD COLUMN supports TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE learners ADD COLUMN supports_set_at REAL NOT NULL DEFAULT 0",
        "ALTER TABLE learners ADD COLUMN toys INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE classes ADD COLUMN language TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE classes ADD COLUMN language_set_at REAL NOT NULL DEFAULT 0",
        "ALTER TABLE learners ADD COLUMN language TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE learners ADD COLUMN language_set_at REAL NOT NULL DEFAULT 0",
        "ALTER TABLE learners ADD COLUMN chosen_language TEXT NOT NULL DEFAULT ''",
    ),
]

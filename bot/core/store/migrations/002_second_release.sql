-- Adds pace, guest lists, practice, reviews and events. The last part fits the stored games to them.

-- A table's policy: how it is run.
ALTER TABLE games ADD COLUMN deal TEXT;
ALTER TABLE games ADD COLUMN in_order INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN posts INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN pace TEXT NOT NULL DEFAULT 'relaxed';
ALTER TABLE games ADD COLUMN size INTEGER;
ALTER TABLE games ADD COLUMN event INTEGER;
ALTER TABLE games ADD COLUMN lesson TEXT;
CREATE INDEX games_played_live ON games (wake_at) WHERE pace = 'live' AND status = 'playing';
CREATE INDEX event_games_under_way ON games (event) WHERE event IS NOT NULL AND status = 'playing';

-- A practice game takes no channel. It has 0 for that, and for its server.
DROP INDEX one_live_game_to_a_channel;
CREATE UNIQUE INDEX one_live_game_to_a_channel ON games (channel) WHERE status IN ('lobby', 'playing') AND posts;

-- The channel of a public thread.
ALTER TABLE games ADD COLUMN parent INTEGER;

-- The wait for a turn, and the last ballot that gave a seat away.
ALTER TABLE games ADD COLUMN given_back INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN blocked INTEGER;
ALTER TABLE games ADD COLUMN recall INTEGER;
ALTER TABLE games ADD COLUMN warned INTEGER;
ALTER TABLE games ADD COLUMN warned_with INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN decided INTEGER;

-- What the stand-in has done in a seat, its owner's absences, and whether it counted as last at the end.
ALTER TABLE seats ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN told_away INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN counts_last INTEGER NOT NULL DEFAULT 0;

-- When a stand was taken, less the bot's downtime until then, and the moderator who took it for another.
ALTER TABLE stands ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE stands ADD COLUMN decider INTEGER REFERENCES members ON DELETE CASCADE;
CREATE INDEX stands_by_decider ON stands (decider) WHERE decider IS NOT NULL;

-- The standing messages that are kept true, each with a digest of what it shows.
CREATE TABLE notices (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    turn INTEGER NOT NULL,
    detail INTEGER NOT NULL,
    about INTEGER REFERENCES members ON DELETE SET NULL,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    gist TEXT NOT NULL,
    PRIMARY KEY (game, message)
) WITHOUT ROWID;
CREATE INDEX notices_by_about ON notices (about) WHERE about IS NOT NULL;

-- Invitations that were not taken up. Each is kept for a day, and for as long as its lobby is open.
CREATE TABLE invitations (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    sender INTEGER REFERENCES members ON DELETE SET NULL,
    guest INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    at INTEGER NOT NULL,
    PRIMARY KEY (game, guest)
) WITHOUT ROWID;
CREATE INDEX invitations_by_sender ON invitations (sender);
CREATE INDEX invitations_by_guest ON invitations (guest);

-- What a server's moderators have chosen.
CREATE TABLE server_setups (
    server INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    home INTEGER,
    role INTEGER,
    pace TEXT NOT NULL,
    fair_start INTEGER NOT NULL,
    language TEXT,
    pinged_at INTEGER
);

-- A review that was asked for, and by whom until it is made. Its verdicts are stored one by one, as JSON.
CREATE TABLE reviews (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    member INTEGER REFERENCES members ON DELETE SET NULL,
    made INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX reviews_by_member ON reviews (member) WHERE member IS NOT NULL;
CREATE TABLE verdicts (
    game INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    action INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    PRIMARY KEY (game, action)
) WITHOUT ROWID;

-- A server's championships.
CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    name TEXT NOT NULL,
    games INTEGER NOT NULL,
    size INTEGER NOT NULL,
    pace TEXT NOT NULL,
    language TEXT NOT NULL,
    organiser INTEGER REFERENCES members ON DELETE SET NULL,
    stage TEXT NOT NULL,
    opened_at INTEGER NOT NULL,
    began_at INTEGER,
    ended_at INTEGER,
    trouble TEXT
);
CREATE UNIQUE INDEX one_live_event_to_a_server ON events (server) WHERE ended_at IS NULL;
CREATE INDEX events_by_server ON events (server);
CREATE INDEX events_by_organiser ON events (organiser);

CREATE TABLE entrants (
    event INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    number INTEGER NOT NULL,
    member INTEGER REFERENCES members ON DELETE SET NULL,
    place INTEGER,
    PRIMARY KEY (event, number),
    UNIQUE (member, event)
) WITHOUT ROWID;

-- An event's tables. `entrants` and `finishes` are JSON lists by seat: of numbers, and of [rank, points].
CREATE TABLE fixtures (
    event INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entrants TEXT NOT NULL,
    finishes TEXT NOT NULL,
    status TEXT NOT NULL,
    game INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,
    anchor INTEGER,
    refused_at INTEGER,
    reported INTEGER,
    PRIMARY KEY (event, number)
) WITHOUT ROWID;

CREATE TABLE event_notices (
    event INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    kind TEXT NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,
    gist TEXT NOT NULL,
    PRIMARY KEY (event, kind)
) WITHOUT ROWID;

-- A post is owed by a game or by an event, and SQLite lifts a NOT NULL only by making the table anew.
ALTER TABLE outbox RENAME TO old_outbox;
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    turn INTEGER NOT NULL,
    detail INTEGER NOT NULL,
    nonce TEXT NOT NULL,
    urgent INTEGER NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    due_at INTEGER NOT NULL,
    about INTEGER REFERENCES members ON DELETE SET NULL,
    decider INTEGER REFERENCES members ON DELETE SET NULL,
    event INTEGER REFERENCES events ON DELETE CASCADE
);
INSERT INTO outbox SELECT *, NULL, NULL, NULL FROM old_outbox;
DROP TABLE old_outbox;
CREATE INDEX outbox_by_game ON outbox (game);
CREATE INDEX outbox_by_due ON outbox (urgent, due_at);
CREATE INDEX outbox_by_about ON outbox (about) WHERE about IS NOT NULL;
CREATE INDEX outbox_by_decider ON outbox (decider) WHERE decider IS NOT NULL;
CREATE INDEX outbox_by_event ON outbox (event) WHERE event IS NOT NULL;

-- A stored wait counted from `moved`, not `began`, so it keeps the difference. A stored snooze named the
-- very time of the next reminder. The first sweep looks at each game afresh.
UPDATE games SET given_back = max(0, moved - began), recall = snoozed_until, snoozed_until = NULL,
    wake_at = 0, blocked = CASE WHEN trouble IS NOT NULL THEN moved END
WHERE status = 'playing';

-- The tables know of these absences already.
UPDATE seats SET told_away = coalesce(
    (SELECT away_until FROM members JOIN preferences USING (user) WHERE members.id = member), 0);

-- Whoever had resigned a seat of a finished game counted as last.
UPDATE seats SET counts_last = 1 WHERE (game, member) IN (
    SELECT game, member FROM stands JOIN games ON id = game WHERE stance = 'resigned' AND status = 'finished');

-- Votes and requests have their whole time from here on.
UPDATE stands SET at = (SELECT coalesce(seen, 0) - downtime FROM uptime);

-- A lobby's message is kept true, and tells whose thread the game has.
INSERT INTO notices SELECT id, 'lobby', 0, 0, NULL, lobby_channel, lobby_message, ''
FROM games WHERE status = 'lobby' AND lobby_message IS NOT NULL;
UPDATE games SET parent = lobby_channel WHERE status = 'lobby' AND thread AND lobby_channel != channel;

-- A stored ballot did not say that a vote which nobody opposes carries, so one with votes is posted again.
INSERT INTO outbox (game, kind, turn, detail, nonce, urgent, due_at)
SELECT id, 'ballot', turn, 0, lower(hex(randomblob(12))), 0, 0 FROM games
WHERE status = 'playing' AND ballot IS NOT NULL AND id IN (SELECT game FROM stands WHERE stance = 'vote')
    AND id NOT IN (SELECT game FROM outbox WHERE kind = 'ballot');

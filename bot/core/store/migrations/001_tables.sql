-- Times are whole seconds since 1970, UTC. Ids of servers, channels and users are Discord's.

-- One row: when the bot was last known to be up, and its seconds of downtime so far.
CREATE TABLE uptime (seen INTEGER, downtime INTEGER NOT NULL);
INSERT INTO uptime VALUES (NULL, 0);

CREATE TABLE servers (id INTEGER PRIMARY KEY, removed_at INTEGER);
CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;

-- Only `members` and `preferences` hold a user's id or names. Deleting those rows erases the user.
CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user INTEGER NOT NULL,
    nickname TEXT NOT NULL,
    username TEXT NOT NULL,
    mu REAL,
    sigma REAL,
    UNIQUE (user, server)
);
CREATE INDEX members_by_server ON members (server);

CREATE TABLE preferences (
    user INTEGER PRIMARY KEY,
    remind TEXT NOT NULL,
    hour INTEGER,
    zone TEXT NOT NULL,
    language TEXT,
    chosen_at INTEGER NOT NULL,
    away_until INTEGER NOT NULL,
    away_total INTEGER NOT NULL,
    dm_tried_at INTEGER,
    dm_arrived INTEGER
);

-- AUTOINCREMENT, because old buttons carry a game's id and must never reach another game.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    thread INTEGER NOT NULL,
    status TEXT NOT NULL,
    revision INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    trouble TEXT,
    opened_at INTEGER NOT NULL,
    ended_at INTEGER,
    -- The earliest time at which the sweep may have something to do here.
    wake_at INTEGER,
    began INTEGER NOT NULL,
    moved INTEGER NOT NULL,
    downtime INTEGER NOT NULL,
    absence INTEGER NOT NULL,
    reminded INTEGER,
    snoozed_until INTEGER,
    ballot INTEGER,
    asleep INTEGER NOT NULL,
    rematch_of INTEGER,
    lobby_channel INTEGER,
    lobby_message INTEGER,
    language TEXT NOT NULL,
    tiebreak TEXT NOT NULL,
    fair_start INTEGER NOT NULL,
    set_name TEXT,
    set_file BLOB
);
CREATE UNIQUE INDEX one_live_game_to_a_channel ON games (channel) WHERE status IN ('lobby', 'playing');
CREATE INDEX games_by_channel ON games (channel, status);
CREATE INDEX games_by_server ON games (server, status, ended_at);
CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;

-- The `setup` of a game record, as JSON. Apart from `games`, whose row is rewritten at every move.
CREATE TABLE setups (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, setup TEXT NOT NULL);

CREATE TABLE actions (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    member INTEGER REFERENCES members ON DELETE SET NULL,
    at INTEGER NOT NULL,
    -- On a turn's last action: how long the turn took.
    took INTEGER,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE INDEX actions_by_member ON actions (member, took);

CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    member INTEGER REFERENCES members ON DELETE SET NULL,
    computer TEXT,
    plan TEXT,
    PRIMARY KEY (game, seat),
    UNIQUE (member, game)
) WITHOUT ROWID;

-- Who has held each seat of a started game, and from which turn and time.
CREATE TABLE holders (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    member INTEGER REFERENCES members ON DELETE SET NULL,
    computer TEXT,
    turn INTEGER NOT NULL,
    since INTEGER NOT NULL
);
CREATE INDEX holders_by_game ON holders (game);
CREATE INDEX holders_by_member ON holders (member);

CREATE TABLE stands (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    stance TEXT NOT NULL,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    target INTEGER REFERENCES members ON DELETE CASCADE,
    PRIMARY KEY (game, stance, member)
) WITHOUT ROWID;
CREATE INDEX stands_by_member ON stands (member);
CREATE INDEX stands_by_target ON stands (target);

CREATE TABLE results (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    rank INTEGER NOT NULL,
    total INTEGER,
    PRIMARY KEY (game, member)
) WITHOUT ROWID;
CREATE INDEX results_by_member ON results (member);

-- Posts that are owed. A row is deleted once Discord has taken it.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    turn INTEGER NOT NULL,
    detail INTEGER NOT NULL,
    nonce TEXT NOT NULL,
    urgent INTEGER NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    due_at INTEGER NOT NULL
);
CREATE INDEX outbox_by_game ON outbox (game);
CREATE INDEX outbox_by_due ON outbox (urgent, due_at);

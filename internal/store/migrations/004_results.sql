-- The results of finished games, and the statistics and ratings that are derived from them.

-- +goose Up
-- A result is written by the transaction that commits its game.
CREATE TABLE results (
    game     TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    finished BIGINT NOT NULL,
    public   BOOLEAN NOT NULL,
    rated    BOOLEAN NOT NULL,
    players  TEXT NOT NULL, -- people, mixed or solo
    rules    TEXT NOT NULL,
    reason   TEXT NOT NULL,
    turn     BIGINT NOT NULL,
    UNIQUE (game, finished, public, rated, players, reason)
);
CREATE INDEX results_rated ON results (finished) WHERE rated = TRUE;

-- A seat repeats the columns of its result that a record filters by, so that a record is one range of one index.
CREATE TABLE result_seats (
    game        TEXT NOT NULL,
    finished    BIGINT NOT NULL,
    public      BOOLEAN NOT NULL,
    rated       BOOLEAN NOT NULL,
    players     TEXT NOT NULL,
    reason      TEXT NOT NULL,
    seat        BIGINT NOT NULL,
    name        TEXT NOT NULL,
    faction     TEXT NOT NULL,
    ally        TEXT NOT NULL,
    strongholds BIGINT NOT NULL,
    won         BOOLEAN NOT NULL,
    bot         BOOLEAN NOT NULL,
    substituted BOOLEAN NOT NULL,
    abandoned   BOOLEAN NOT NULL,
    profile     TEXT,             -- of the seat's present owner
    rated_as    TEXT,             -- the profile that began a rated game in the seat
    forfeited   BOOLEAN NOT NULL, -- that profile did not play the game to its end
    PRIMARY KEY (game, seat),
    FOREIGN KEY (game, finished, public, rated, players, reason)
        REFERENCES results (game, finished, public, rated, players, reason) ON DELETE CASCADE
);
CREATE INDEX result_seats_by_profile ON result_seats (profile, finished, game, seat, public, rated, players, reason, faction, ally, won, forfeited, rated_as)
    WHERE profile IS NOT NULL;
CREATE INDEX result_seats_rated ON result_seats (finished) WHERE rated = TRUE;
CREATE INDEX result_seats_forfeited ON result_seats (rated_as) WHERE forfeited = TRUE;

-- rules is '*' in the sums over all rule sets, and faction is '' in the sums over games rather than seats.
CREATE TABLE result_totals (
    players TEXT NOT NULL,
    rules   TEXT NOT NULL,
    faction TEXT NOT NULL,
    reason  TEXT NOT NULL,
    games   BIGINT NOT NULL,
    wins    BIGINT NOT NULL,
    turns   BIGINT NOT NULL,
    PRIMARY KEY (players, rules, faction, reason)
);
CREATE INDEX result_totals_of_games ON result_totals (players, rules, games) WHERE faction = '';

-- A profile's rating after each of its rated games.
CREATE TABLE ratings (
    game        TEXT NOT NULL,
    profile     TEXT NOT NULL,
    finished    BIGINT NOT NULL,
    games       BIGINT NOT NULL, -- rated so far, this one included
    mean        DOUBLE PRECISION NOT NULL,
    deviation   DOUBLE PRECISION NOT NULL,
    mean_change DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game, profile)
);
CREATE INDEX ratings_by_profile ON ratings (profile, finished, games);
CREATE INDEX ratings_by_time ON ratings (finished);

-- A commit only appends to these two queues, so games that end at once never wait for each other's rows.
CREATE TABLE result_total_changes (
    players TEXT NOT NULL,
    rules   TEXT NOT NULL,
    faction TEXT NOT NULL,
    reason  TEXT NOT NULL,
    games   BIGINT NOT NULL,
    wins    BIGINT NOT NULL,
    turns   BIGINT NOT NULL
);
CREATE TABLE stale_ratings (since BIGINT NOT NULL);

-- One row, which the transaction that consumes the queues locks.
CREATE TABLE result_lock (id BIGINT PRIMARY KEY);
INSERT INTO result_lock (id) VALUES (1);

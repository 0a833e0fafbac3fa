"""What the bot knows, as immutable values. Times are whole seconds since 1970, UTC."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

"""A server's championship: a sign-up, games that all start at once, and standings."""

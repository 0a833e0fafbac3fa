"""All that speaks to Discord: the client, its commands and buttons, the panel and the posts."""

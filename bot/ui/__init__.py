"""What players see and press: slash commands, buttons, the turn panel and the posts."""

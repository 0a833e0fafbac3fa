"""The Discord bot and the `seadragons` program."""

"""Game things into the players' words, and typed words into moves. Nothing here knows Discord."""

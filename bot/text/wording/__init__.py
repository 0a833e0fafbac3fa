"""Puts game things into the words of the catalogues. Nothing here knows Discord's types."""

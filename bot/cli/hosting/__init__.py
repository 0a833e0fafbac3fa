"""The process around the bot: its folder, its log, logging in, health and stopping."""


class CannotHost(Exception):
    """Its text tells the host what to mend."""

"""Hosting the bot on Discord."""

from bot.cli.files import fail


def run() -> None:
    """Host the bot on Discord."""
    from bot.app import create_bot

    bot = create_bot()
    if bot.settings.discord_token is None:
        fail("Set DISCORD_TOKEN.")
    bot.run(bot.settings.discord_token.get_secret_value(), root_logger=True)

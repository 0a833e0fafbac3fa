"""What the bot needs of a channel, and whether it has it."""

from datetime import UTC, datetime
from typing import Final

import discord
from babel.dates import format_date

from bot.chat.visit import Visit
from bot.core.model import Refusal, Table
from bot.text.catalogues import Words

LONGEST_ARCHIVE_MINUTES: Final = 7 * 24 * 60

_ALWAYS = ("view_channel", "attach_files", "embed_links")
_IN_A_CHANNEL = (*_ALWAYS, "send_messages")
_IN_A_THREAD = (*_ALWAYS, "send_messages_in_threads")
_FOR_A_NEW_THREAD = (*_IN_A_THREAD, "create_public_threads")

PERMISSIONS = discord.Permissions(**dict.fromkeys(_IN_A_CHANNEL + _FOR_A_NEW_THREAD, True))
"""All that the invite link asks for."""


def _lacking(permissions: discord.Permissions, needed: tuple[str, ...]) -> list[str]:
    return [name for name in needed if not getattr(permissions, name)]


def require_permissions(visit: Visit, *, new_thread: bool = False) -> None:
    needed = _FOR_A_NEW_THREAD if new_thread else _IN_A_THREAD if visit.asker.here.thread else _IN_A_CHANNEL
    if lacking := _lacking(visit.interaction.app_permissions, needed):
        raise Refusal(
            "permissions", names=visit.words.listing(visit.words(f"permission-{n}") for n in lacking)
        )


async def open_thread(visit: Visit, words: Words) -> int:
    here = visit.interaction.channel
    parent = here.parent if isinstance(here, discord.Thread) else here
    if not isinstance(parent, discord.TextChannel):
        raise Refusal("no-threads")
    today = format_date(datetime.fromtimestamp(visit.now, UTC), "medium", words.locale)
    try:
        thread = await parent.create_thread(
            name=f"{words('game-name')} · {today}",
            type=discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread,
            auto_archive_duration=LONGEST_ARCHIVE_MINUTES,
        )
    except discord.HTTPException as error:
        raise Refusal("thread-failed", cause=error.text or error.status) from error
    return thread.id


async def cut_off(visit: Visit, table: Table) -> bool:
    """Whether a game's channel is deleted, or closed to the bot or to ordinary members."""
    if table.trouble:
        return True
    client = visit.interaction.client
    try:
        channel = client.get_channel(table.venue.channel) or await client.fetch_channel(table.venue.channel)
    except (discord.NotFound, discord.Forbidden):
        return True
    if isinstance(channel, discord.Thread) and (channel.locked or channel.parent is None):
        return True
    user = visit.interaction.user
    if isinstance(channel, discord.abc.PrivateChannel) or not isinstance(user, discord.Member):
        return False
    needed = _IN_A_THREAD if table.venue.thread else _IN_A_CHANNEL
    # One muted player must not carry off a game that the others can still play.
    locked = all(
        _lacking(channel.permissions_for(who), needed[-1:]) for who in (user, channel.guild.default_role)
    )
    return locked or bool(_lacking(channel.permissions_for(channel.guild.me), needed))

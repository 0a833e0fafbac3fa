"""The servers that the bot is in, and their members."""

from __future__ import annotations

from collections import defaultdict
from datetime import UTC, datetime

from aiohttp import web

from tests.wire.standin import bodies
from tests.wire.standin.channels import Channels
from tests.wire.standin.gateway import Gateway
from tests.wire.standin.limits import Refused
from tests.wire.standin.world import LONG_AGO, SERVER, Json, User, server_json


class Servers:
    """The bot is in `SERVER`, and in any other that has a channel, unless it was removed."""

    def __init__(self, gateway: Gateway, channels: Channels) -> None:
        self._gateway = gateway
        self._channels = channels
        self._joined: dict[int, str] = {}
        self.left: set[tuple[int, int]] = set()
        """The server and the user. Without a privileged intent, no event tells the bot."""

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/guilds/{server}/members/{user}", self._member)]

    def json(self) -> dict[int, Json]:
        servers = defaultdict(list, {SERVER: []})
        for channel in self._channels.by_id.values():
            servers[channel.server].append(channel)
        return {
            server: server_json(server, channels, self._joined.get(server, LONG_AGO))
            for server, channels in servers.items()
            if server and server not in self._channels.without_bot
        }

    async def add_bot(self, server: int) -> None:
        self._channels.without_bot.discard(server)
        self._joined[server] = datetime.now(UTC).isoformat()
        joined = self.json()[server]
        del joined["unavailable"]
        await self._gateway.dispatch("GUILD_CREATE", joined)

    async def remove_bot(self, server: int) -> None:
        """Its commands go on arriving, as they do where the app was added without the `bot` scope."""
        self._channels.without_bot.add(server)
        await self._gateway.dispatch("GUILD_DELETE", {"id": str(server)})

    async def outage(self, server: int) -> None:
        await self._gateway.dispatch("GUILD_DELETE", {"id": str(server), "unavailable": True})
        await self._gateway.dispatch("GUILD_CREATE", self.json()[server])

    async def _member(self, request: web.Request) -> web.Response:
        server, user = int(request.match_info["server"]), int(request.match_info["user"])
        if server in self._channels.without_bot:
            raise Refused(404, 10004, "Unknown Guild")
        if (server, user) in self.left:
            raise Refused(404, 10007, "Unknown Member")
        return bodies.reply(User("member", id=user).member())

"""The application's emoji."""

from __future__ import annotations

import re
from base64 import b64decode
from itertools import count

from aiohttp import web

from tests.wire.standin import bodies
from tests.wire.standin.limits import Refused
from tests.wire.standin.world import BOT, Json, components_in

MAX_BYTES = 256 * 1024
PATH = "/api/applications/{application}/emojis"
NAME_TAKEN = "Invalid Form Body: an emoji has that name already"
"""What an upload meets when discord.py repeats it, its answer having been lost."""


class Emojis:
    def __init__(self) -> None:
        self.by_name: dict[str, Json] = {}
        self.uploads = 0
        self.refusal: Refused | None = None
        """What any upload meets."""
        self._ids = count(10**18)

    def routes(self) -> list[web.RouteDef]:
        return [web.get(PATH, self._list), web.post(PATH, self._create)]

    def check(self, body: Json) -> None:
        """A button or an option may show only an emoji that exists."""
        ids = {emoji["id"] for emoji in self.by_name.values()}
        for item in components_in(body.get("components") or []):
            for part in (item, *item.get("options", [])):
                if (shown := (part.get("emoji") or {}).get("id")) and str(shown) not in ids:
                    raise Refused(400, 50035, "Invalid Form Body: emoji.id: Invalid emoji")

    async def _list(self, request: web.Request) -> web.Response:
        return bodies.reply({"items": list(self.by_name.values())})

    async def _create(self, request: web.Request) -> web.Response:
        body = await bodies.read(request)
        self.uploads += 1
        if self.refusal:
            raise self.refusal
        name, (kind, _, image) = body["name"], body["image"].partition(",")
        if name in self.by_name:
            raise Refused(400, 50035, NAME_TAKEN)
        if not re.fullmatch(r"\w{2,32}", name, re.ASCII):
            raise Refused(400, 50035, f"Invalid Form Body: the name {name!r}")
        if kind != "data:image/png;base64" or len(b64decode(image)) > MAX_BYTES:
            raise Refused(400, 50035, "Invalid Form Body: the image")
        self.by_name[name] = {"id": str(next(self._ids)), "name": name, "user": BOT.json(), "animated": False}
        return bodies.reply(self.by_name[name], 201)

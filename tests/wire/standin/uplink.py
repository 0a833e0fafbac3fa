"""The line from the bot to Discord, which all its requests share."""

import asyncio
import time

from aiohttp import web

WINDOW = 16 * 1024
"""Bytes that one request keeps in the router's queue. A small request waits behind those of every upload."""
OVERHEAD = 1.06
"""For the headers of TLS, TCP and IP."""


class Uplink:
    def __init__(self) -> None:
        self.bits_a_second: float | None = None
        """None is no limit."""
        self.bytes = 0
        self._free_at = 0.0

    async def carry(self, request: web.Request) -> None:
        """Returns when the request has arrived, as even one does that the bot has given up."""
        size = len(await request.read()) + sum(len(name) + len(value) for name, value in request.raw_headers)
        self.bytes += size
        for sent in range(0, size, WINDOW):
            if not self.bits_a_second:
                return
            now, bits = time.monotonic(), 8 * OVERHEAD * min(WINDOW, size - sent)
            self._free_at = max(now, self._free_at) + bits / self.bits_a_second
            await asyncio.sleep(self._free_at - now)

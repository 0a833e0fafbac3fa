"""Two repairs to discord.py 2.7's HTTP client. They reach into it, and do nothing if it has changed."""

from cachetools.func import ttl_cache
from discord.http import HTTPClient


def prune_buckets_seldom(http: HTTPClient) -> None:
    """It looks through all its channels' rate limits for each new channel, which is slow with thousands."""
    if prune := getattr(http, "_try_clear_expired_ratelimits", None):
        vars(http)["_try_clear_expired_ratelimits"] = ttl_cache(maxsize=1, ttl=60)(prune)


def reopen_gate(http: HTTPClient) -> None:
    """A request that is given up while it waits out a global 429 leaves all others waiting for ever."""
    if gate := getattr(http, "_global_over", None):
        gate.set()

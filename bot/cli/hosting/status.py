"""What `seadragons status` shows."""

import json
from datetime import UTC, datetime
from pathlib import Path

from bot.core.store.census import Census

_CAUSES = {
    "forbidden": "the bot may not post in its channel",
    "deleted": "its channel is deleted, and it waits for /dragons resume",
    "locked": "its thread is locked",
    "absent": "the bot is not in its server",
    "hidden": "the bot can't see its thread",
    "crowded": "its server has too many active threads to reopen its own",
    "barred": "Discord refuses its posts, and the log says why",
    "posts": "its posts keep failing",
    "computer": "the computer has not moved for ten minutes",
    "overdue": "its reminders are overdue, so it may be damaged",
}


def _made(backup: Path) -> datetime:
    return datetime.fromtimestamp(int(backup.stat().st_mtime), UTC)


def as_json(census: Census, backup: Path | None) -> str:
    stuck = [game._asdict() for game in census.stuck_games]
    newest = backup and {"file": str(backup), "made": _made(backup).isoformat()}
    return json.dumps(census._asdict() | {"stuck_games": stuck, "newest_backup": newest})


def as_text(census: Census, backup: Path | None) -> str:
    waiting = census.lobbies + census.sleeping_games
    of_those = f" (not started: {census.lobbies:,}, asleep: {census.sleeping_games:,})" if waiting else ""
    rows = {
        "Servers": f"{census.servers:,}",
        "Live games": f"{census.live_games:,}{of_those}",
        "Finished games": f"{census.finished_games:,}",
        "Turns": f"{census.turns_last_day:,} in the last day, {census.turns_last_week:,} in the last week",
        "Posts owed": f"{census.posts_owed:,}",
        "Newest backup": f"{_made(backup):%Y-%m-%d %H:%M} UTC, {backup}" if backup else "none yet",
        "Stuck games": f"{len(census.stuck_games):,}",
    }
    stuck = [
        f"  game {game}, in server {server} and channel {channel}: {_CAUSES.get(cause, cause)}"
        for game, server, channel, cause in census.stuck_games
    ]
    return "\n".join([*(f"{name:<16}{value}" for name, value in rows.items()), *stuck])

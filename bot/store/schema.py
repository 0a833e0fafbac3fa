"""Brings a database up to this release's schema. `migrations/NNN_name.sql` makes version NNN."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.store.backups import back_up


class NewerDatabase(Exception):
    def __init__(self, path: Path, found: int, known: int) -> None:
        super().__init__(
            f"{path} was written by a newer release of seadragons (schema {found}; this one knows {known}). "
            "It was left untouched. Upgrade seadragons, or restore a backup that this release made."
        )


def migrations() -> list[str]:
    scripts = sorted(files("bot.store").joinpath("migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def migrate(path: Path, backups: Path) -> None:
    """Backs the database up, then applies all that it lacks in one transaction."""
    scripts = migrations()
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        (version,) = sql.execute("PRAGMA user_version").fetchone()
        if version > len(scripts):
            raise NewerDatabase(path, version, len(scripts))
        if version == len(scripts):
            return
        if version:
            back_up(path, backups / f"before-schema-{len(scripts)}.db")
        steps = "\n".join(scripts[version:])
        sql.executescript(f"BEGIN IMMEDIATE;\n{steps}\nPRAGMA user_version = {len(scripts)};\nCOMMIT;")

"""All the checks, in the order in which a host meets them."""

import asyncio
from collections.abc import Iterator

from bot.cli.hosting.doctor import machine
from bot.cli.hosting.doctor.findings import Finding, Verdict
from bot.cli.hosting.doctor.online import check_online
from bot.settings import BadSetting, load_settings


def examine() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except BadSetting as error:
        yield Finding(Verdict.FAULT, "Settings", str(error))
        yield Finding(Verdict.SKIPPED, "The rest", "It depends on the settings.")
        return
    yield from machine.check_settings(settings)
    yield from machine.check_folder(settings)
    findings, database = machine.check_database(settings)
    yield from findings
    yield from asyncio.run(check_online(settings.token, database.live_by_server if database else {}))
    yield from machine.check_last_run(database.last_up if database else 0)

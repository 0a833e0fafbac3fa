import os

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.flows.conftest import club  # noqa: F401
from tests.wire.conftest import rig  # noqa: F401


@pytest.fixture(autouse=True)
def _bare_host(tmp_path, monkeypatch):
    """Whoever runs the tests may have a real token and real games. No test can see them."""
    for name in list(os.environ):
        if name.upper().startswith(("DISCORD_", "SEADRAGONS_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def seadragons():
    """Runs a command other than `run`, in this process, on the data in a folder."""

    def invoke(folder, *arguments):
        return CliRunner().invoke(
            app, list(map(str, arguments)), env={"SEADRAGONS_DATA": str(folder)}, catch_exceptions=False
        )

    return invoke

"""Builds the Dockerfile without Docker, and has the image play a turn against the stand-in: `make image`.

It needs root, buildah and mmdebstrap. No image is pulled: Debian 13 with its own Python 3.13 takes the place
of the base image. All is built in a temporary folder, apart from this machine's own images.
"""

import argparse
import asyncio
import json
import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.wire.players import gather
from tests.wire.rig import LAUNCHER, PATIENCE, rigged, until

ROOT = Path(__file__).parent.parent
PACKAGES = "python3.13-venv,python-is-python3,ca-certificates,passwd"


class Buildah:
    def __init__(self, folder: Path) -> None:
        self.command = ["buildah", "--storage-driver=vfs", f"--root={folder}/root", f"--runroot={folder}/run"]

    def __call__(self, *arguments: object) -> str:
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def make_base(buildah: Buildah, archive: Path, folder: Path) -> None:
    if not archive.exists():
        debian = ["mmdebstrap", "--quiet", "--variant=essential", f"--include={PACKAGES}", "trixie"]
        subprocess.run([*debian, partial := folder / "partial.tar"], check=True)
        shutil.move(partial, archive)
    base = buildah("from", "scratch")
    buildah("add", base, archive, "/")
    # So that pip trusts what this machine trusts, such as a proxy.
    (folder / "pip.conf").write_text("[global]\ncert = /etc/ssl/host.pem\n")
    buildah("copy", base, folder / "pip.conf", "/etc/pip.conf")
    trusted = ssl.get_default_verify_paths().cafile or "/etc/ssl/certs/ca-certificates.crt"
    buildah("copy", base, Path(trusted).resolve(), "/etc/ssl/host.pem")
    buildah("config", "--env", "PATH=/usr/local/bin:/usr/sbin:/usr/bin", base)
    (name,) = set(re.findall(r"^FROM (\S+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE))
    buildah("commit", "--quiet", "--rm", base, name)


async def play(buildah: Buildah, folder: Path) -> None:
    config = json.loads(buildah("inspect", "--type=image", "seadragons"))["Docker"]["config"]
    container = buildah("from", "--pull-never", "seadragons")
    run = ["run", "--isolation=chroot", "--cap-drop=all"]
    print(buildah(*run, container, "--", *config["Entrypoint"], "--version"))
    async with rigged(folder) as rig:
        options = [
            f"--volume={LAUNCHER}:/launcher.py:ro",
            f"--volume={folder / 'clock'}:/clock:ro",
            f"--env=DISCORD_TOKEN={rig.discord.token}",
            f"--env=STANDIN_ADDRESS={rig.discord.address}",
            "--env=STANDIN_CLOCK=/clock",
        ]
        launch = ["python", "-P", "/launcher.py", *config["Cmd"]]
        outer = psutil.Popen([*buildah.command, *run, *options, container, "--", *launch])
        try:
            await until(lambda: rig.discord.gateway.logins or outer.poll() is not None, "a login")
            (bot,) = (child for child in outer.children(recursive=True) if child.cmdline()[1:] == launch[1:])
            assert bot.uids().real == int(config["User"]) != 0
            party = await gather(rig, players=1, computer="easy")
            turns = 2 if party.channel.posts[0].pings else 3  # The computer may begin.
            await party.play()
            await until(lambda: len(party.channel.posts) > turns, "the player's turn and the computer's")
            assert all(post.body["attachments"] for post in party.channel.posts)
            check = [*buildah.command, *run, container, "--", *config["Healthcheck"]["Test"][1:]]
            for _ in range(PATIENCE):  # It is healthy after its first round.
                if not await (await asyncio.create_subprocess_exec(*check)).wait():
                    break
                await asyncio.sleep(1)
            else:
                sys.exit("The image's health check never passed.")
            bot.terminate()
            await until(lambda: outer.poll() is not None, "the bot to stop")
            assert outer.returncode == 0
        finally:
            with suppress(psutil.NoSuchProcess):
                for process in [*outer.children(recursive=True), outer]:
                    process.kill()
    status = json.loads(buildah(*run, container, "--", *config["Entrypoint"], "status", "--json"))
    assert status["turns_last_day"] == turns
    print(
        f"As user {config['User']}, the image played a turn, posted its boards, stopped, and kept the game."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", type=Path, help="a .tar in which to keep the base between runs")
    kept = parser.parse_args().base
    if not (shutil.which("buildah") and shutil.which("mmdebstrap")) or os.geteuid():
        sys.exit("This needs root, and two programs: apt install buildah mmdebstrap")
    with TemporaryDirectory() as name:
        folder = Path(name)
        buildah = Buildah(folder)
        make_base(buildah, kept or folder / "base.tar", folder)
        print(
            buildah("bud", "--isolation=chroot", "--format=docker", "--pull-never", "-t", "seadragons", ROOT)
        )
        asyncio.run(play(buildah, folder))


if __name__ == "__main__":
    main()

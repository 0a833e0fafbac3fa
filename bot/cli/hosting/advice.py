"""The steps that mend what most often keeps the bot from starting."""

from bot.core.store.backups import dailies
from bot.settings import ENV_FILE, Settings

_STEPS = """\
  1. Open https://discord.com/developers/applications and choose your application, or make one.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put this line in a file named .env, in the folder where you start the bot:
       DISCORD_TOKEN=the-token
  4. Start the bot again."""

REFUSED_TOKEN = f"""\
Discord refused the token in DISCORD_TOKEN. It may have been reset, or be the application's ID, \
public key or client secret instead.
{_STEPS}
If DISCORD_TOKEN is also set in the environment, change it there: that comes before .env."""


def missing_token() -> str:
    misnamed = [
        path for name in (".env.txt", "env.txt", "env") if (path := ENV_FILE.with_name(name)).is_file()
    ]
    if ENV_FILE.is_file():
        found = f"{ENV_FILE.absolute()} has no line that gives DISCORD_TOKEN a value."
    else:
        found = f"There is no {ENV_FILE.absolute()}."
    if misnamed:
        found += f" There is a {misnamed[0]}: rename it to .env (Notepad adds .txt, and Explorer hides that)."
    return f"The bot needs a token. {found}\n{_STEPS}\nTo try the game without Discord, run: seadragons demo"


def restoring(settings: Settings) -> str:
    if made := dailies(settings.backups):
        return f'To go back to the latest daily backup, run: seadragons restore "{made[-1]}"'
    return (
        f"There is no daily backup in {settings.backups}. If you have a backup elsewhere, run "
        "`seadragons restore FILE`. Otherwise move the database away, and the bot starts afresh."
    )

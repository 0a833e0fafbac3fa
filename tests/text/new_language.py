"""Prints what the bot makes of the folders that test_new_language.py adds."""

import asyncio
import json
import sys

import discord
from typer.testing import CliRunner

from bot.chat.commands import dragons
from bot.chat.translation import Translator
from bot.cli import app
from bot.cli.demo.stage import staged
from bot.text import zones
from bot.text.catalogues import words_in
from bot.text.typed import read_move
from engine import MalformedAction
from tests.flows.club import labels, reply
from tests.text.typed.positions import paying

TYPED = [
    *("qqq M01 r", "en M01 r", "pl M01 r", "qqq M01 no vorm green", "qqq M01 czerwony zielony"),
    *("en no", "en hoppa", "qqq zzz", "en zzz"),
]


def read(language, text):
    try:
        return str(read_move(text, paying(fleet="blue blue blue", reef=""), language))
    except MalformedAction as error:
        return type(error).__name__


async def observe():
    tree = discord.app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    commands = {c["name"]: c for c in (await dragons.get_translated_payload(tree, Translator()))["options"]}
    option = next(option for option in commands["new"]["options"] if option["name"] == "language")
    async with staged("qqq") as (_, channel, (first, _)):
        demo = labels(reply(await first.slash(channel, "dragons play")))
    made_up, brazilian = words_in("qqq"), words_in("pt-BR")
    picture = ["picture", sys.argv[1], "-o", "board.png", "--language", "QQQ"]
    return {
        "choices": {choice["value"]: choice["name"] for choice in option["choices"]},
        "game": [words_in("en")("game-name"), brazilian("game-name")],
        "spoken": {code: words_in(code).language for code in ("pt-BR", "PT_br", "pt-PT", "qqq", "xx")},
        "inherited": brazilian("button-play"),
        "messages": [made_up(key, count=2) for key in ("colour-red", "colour-blue", "coins", "points")],
        "lists": [words.listing("abc") for words in (brazilian, made_up)],
        "places": [zones.suggestions("Warsaw", code)[0][0] for code in ("pt-BR", "qqq")],
        "commands": [commands[name]["name_localizations"].get("pt-BR") for name in ("new", "play")],
        "typed": {case: read(*case.split(" ", 1)) for case in TYPED},
        "picture": CliRunner().invoke(app, picture).exit_code,
        "demo": demo,
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(observe())))

from dataclasses import replace
from itertools import pairwise

import pytest

from engine.holdings import Holdings
from engine.scoring import LINES, Tiebreak
from render import score_picture
from tests.records import GAMES
from tests.render.looking import EN, NAMES, PL, names_for, opened, position, positions


def draw(view, words=EN):
    return opened(score_picture(view, names_for(view), words))


def level_game(*coins):
    """A finished game in which players have only coins."""
    view = positions("3-players-sharp")[-1].view()
    players = tuple(Holdings(coins=count, heads=0) for count in coins)
    return replace(view, players=players, known_reefs=((),) * len(coins))


@pytest.mark.parametrize("name", [path.stem for path in GAMES])
def test_each_column_has_a_players_rank_name_lines_and_total(written, name):
    view = positions(name)[-1].view()
    draw(view, PL)
    ranked = sorted(zip(view.scores(), names_for(view), strict=True), key=lambda pair: pair[0].rank)
    expected = [
        str(text)
        for score, name in ranked
        for text in (score.rank, name.display, *(getattr(score, line) or "–" for line in LINES), score.total)
    ]
    start = written.index(ranked[0][1].display, written.index("Razem")) - 1
    assert written[start : start + len(expected)] == expected
    assert [text for text in written if "…" in text] == []


@pytest.mark.parametrize(
    ("coins", "title", "winners"),
    [
        ((3, 9, 5), "Winner", [1]),
        ((9, 2, 9), "Shared victory", [0, 2]),
        ((1,) * 5, "Shared victory", range(5)),
    ],
)
def test_the_banner_names_every_winner(written, coins, title, winners):
    draw(level_game(*coins))
    banner = written[: written.index("Coins")]
    assert title in banner
    assert [seat for seat, name in enumerate(NAMES) if name.display in banner] == list(winners)


@pytest.mark.parametrize(("last", "title", "winners"), [([1], "Winner", [2]), ([0, 1, 2], "No winner", [])])
def test_a_seat_that_counts_as_last_has_no_place_and_is_no_winner(written, last, title, winners):
    score_picture(level_game(3, 9, 5), NAMES[:3], EN, last=last)
    banner = written[: written.index("Coins")]
    assert title in banner
    assert [seat for seat, name in enumerate(NAMES) if name.display in banner] == winners
    assert written[written.index(NAMES[1].display) - 1] == "×"
    assert written[-1] == "× Counts as last, whatever the score"


def test_an_unfinished_game_has_standings_and_no_winner(written):
    draw(position("3-players-sharp", 20).view())
    assert written[:3] == ["Standings", "Turn 21 of 33 · public facts only, so no reef cards", "Coins"]


def test_a_tie_that_missions_broke_is_explained(written):
    view = level_game(9, 4, 0)
    first, second, third = view.players
    worthless = view.missions[0]._replace(points=0)
    draw(view)
    assert not any("Equal" in text for text in written)
    draw(replace(view, players=(first, second._replace(missions=(worthless,)), third)))
    assert written[-1] == f"† {EN('picture-tie-missions')}"


@pytest.mark.parametrize("tiebreak", Tiebreak)
def test_a_kingdom_that_the_tiebreak_decided_is_starred_and_explained(written, tiebreak):
    view = replace(positions("5-players-sharp")[-1].view(), tiebreak=tiebreak)
    draw(view)
    starred = [label for label, following in pairwise(written) if following == "*"]
    assert starred == [EN(f"line-{m.kingdom}") for m in view.majorities() if m.tiebreak_decided] != []
    assert f"* {EN(f'picture-tie-{tiebreak}')}" in written

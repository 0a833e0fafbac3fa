"""What a keystroke costs, next to listing the legal actions of the same position.

Run as `python -m tests.benchmarks.autocomplete`.
"""

from statistics import mean, median, quantiles
from time import process_time

from bot.text.catalogues import words_in
from bot.text.typed import label, suggestions
from tests.records import recorded
from tests.text.typed.positions import hoarder


def milliseconds(function, *arguments):
    start = process_time()
    function(*arguments)
    return 1000 * (process_time() - start)


def report(title, views):
    words, listing, keystrokes, firsts = words_in("pl"), [], [], []
    for view in views:
        listing.append(milliseconds(view.legal_actions))
        firsts.append(milliseconds(suggestions, "", view, words))
        text = label(suggestions("", view, words)[0], view, words)
        keystrokes += [
            milliseconds(suggestions, text[:end], view, words) for end in range(min(len(text), 30))
        ]
    print(
        f"{title}: a keystroke takes {median(keystrokes):.2f} ms at the median and"
        f" {quantiles(keystrokes, n=100)[-1]:.2f} ms at the 99th percentile, and the first one at a position"
        f" {sum(firsts) / sum(listing):.1f} times as long as listing its actions ({mean(listing):.2f} ms)"
    )


if __name__ == "__main__":
    games = [game for players in (2, 5) for game, _ in recorded(f"{players}-players-sharp").replay()]
    suggestions("", games[0].view(0), words_in("pl"))
    report("Recorded games", [game.view(game.mover) for game in games if not game.over])
    report("Hoarders", [hoarder(seed) for seed in range(10)])

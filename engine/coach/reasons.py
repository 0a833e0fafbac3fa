"""What can be said for or against a move. Each reason is a fact that the mover could see."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from engine.geometry import Kingdom

MOST_REASONS = 2


class Why(StrEnum):
    """Stored reviews hold these values, so none may change its meaning."""

    # Against a move, next to a better one. Unless it says otherwise, `amount` is the difference.
    FEWER_REEFS = "fewer-reefs"
    FEWER_SHIPS = "fewer-ships"
    FEWER_COINS = "fewer-coins"
    HIGHER_TOLL = "higher-toll"
    PAID_NEIGHBOURS = "paid-neighbours"
    MISSED_MISSION = "missed-mission"
    """Only the better move makes sure of a mission for `amount` points."""
    OPENED_REEFS = "opened-reefs"
    """Cards that `seat` may hold reach `amount` reefs that none did before, or after the better move."""
    OPENED_SHIPS = "opened-ships"
    GAVE_UP_KINGDOM = "gave-up-kingdom"
    """Only the better move leaves the player alone in first place there."""
    KINGDOM_POINTS = "kingdom-points"
    """As the board stands, the player scores `amount` less there."""
    RIVAL_POINTS = "rival-points"
    """As the board stands, `seat` scores `amount` more there."""
    KINGDOM_RACE = "kingdom-race"
    """Only the better move adds a dragon there, where the player was within one of their strongest rival."""
    SHUT_IN = "shut-in"
    """The card kept has `amount` places left, and the one that the better move keeps has `instead`."""
    STIFF_CARD = "stiff-card"
    """The card kept lies `amount` ways, and the one that the better move keeps lies `instead`."""
    SPOILED_LOOT = "spoiled-loot"
    """So many more ships and reefs lie beside the new dragon, where its owner may never place."""
    PLAYED_OUT_WORSE = "played-out-worse"
    """None of the above explains it."""

    # For a placement or a pass.
    TAKES_REEFS = "takes-reefs"
    TAKES_SHIPS = "takes-ships"
    TAKES_COINS = "takes-coins"
    PAYS_MISSION = "pays-mission"
    """A mission for `amount` points can then be paid, which could not before."""
    TAKES_KINGDOM = "takes-kingdom"
    GAINS_POINTS = "gains-points"
    JOINS_RACE = "joins-race"
    OPENS_NOTHING = "opens-nothing"
    NO_PLACE = "no-place"

    # For the later steps of a turn.
    SURE_POINTS = "sure-points"
    SHIPS_FOR_LATER = "ships-for-later"
    SCORES_MISSION = "scores-mission"
    EARNS_REEF_CARD = "earns-reef-card"
    MOST_MISSIONS = "most-missions"
    SAVES_SHIPS = "saves-ships"
    CARD_FITS = "card-fits"
    """As the sea is now, the card has `amount` places."""
    DECK_FITS = "deck-fits"
    """As the sea is now, `amount` of the `instead` unseen cards of that size have a place."""

    ONLY_CHOICE = "only-choice"
    PLAYS_OUT_WELL = "plays-out-well"
    """None of the above recommends it."""


class Reason(NamedTuple):
    why: Why
    amount: int = 0
    instead: int = 0
    seat: int | None = None
    kingdom: Kingdom | None = None


Weighed = tuple[float, Reason]
"""A reason with its rough worth in points, which only decides whether it is worth giving."""


def weightiest(found: Iterable[Weighed], fallback: Why) -> tuple[Reason, ...]:
    """The few that matter: worth a point, and a third of the first."""
    ranked = sorted(found, key=lambda weighed: -weighed[0])[:MOST_REASONS]
    reasons = tuple(reason for weight, reason in ranked if weight >= max(1, ranked[0][0] / 3))
    return reasons or (Reason(fallback),)

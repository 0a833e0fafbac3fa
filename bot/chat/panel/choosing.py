"""The screens that open a turn: choose a placement by haul or by cell, or pass."""

from collections.abc import Sequence

from bot.chat.message import MAX_OPTIONS, Button, Menu, Message, Option, Row
from bot.chat.panel.seat import Seated
from bot.chat.routes import rules_button
from bot.text.wording.position import hand_lines
from bot.text.wording.previews import kingdom_gain, preview_lines, signed
from bot.text.wording.things import cells_text, haul_text, mission_prize, shape_name
from engine import Cell, Pass, Place
from engine.board import Haul
from engine.game import PASS_COINS
from engine.geometry import COLUMNS, cells_of
from engine.shapes import Shape
from engine.view import Preview

PAGE = MAX_OPTIONS - 2
"""A menu that needs pages keeps two options for turning them."""


def _page(count: int, index: int) -> range:
    """Which of a menu's entries are shown along with the one at this index."""
    if count <= MAX_OPTIONS:
        return range(count)
    start = min(index, count - 1) // PAGE * PAGE
    return range(start, min(count, start + PAGE))


def _reach(me: Seated) -> list[Cell]:
    mask = 0
    for places in me.hauls.values():
        for place in places:
            mask |= place.mask
    return list(cells_of(mask))


def _cells(place: Place) -> str:
    return cells_text(Place.traced(place.mask).cells)


def _signs(haul: Haul) -> str:
    """Lets the eye find a haul in the menu without reading. The words follow, so nothing rests on colour."""
    counts = (*haul.ships, haul.gold, haul.reefs)
    return "".join(sign * count for sign, count in zip("🟥🟩🟦🟪🪙🪸", counts, strict=True))


def _haul_menu(me: Seated, index: int, *, chosen: bool = False) -> Menu:
    """A haul is named by any one placement that takes it."""
    words, hauls = me.words, list(me.hauls.items())
    shown = _page(len(hauls), index)
    options = []
    for number in shown:
        haul, places = hauls[number]
        notes = [words("haul-ways", count=len(places))]
        if best := me.best_mission(haul):
            notes.insert(0, words("haul-mission", prize=mission_prize(words, best)))
        target = me.route("haul", _cells(places[0]))
        label = f"{_signs(haul)} {haul_text(words, haul)}".lstrip()
        options.append(Option(label, target, " · ".join(notes), chosen and number == index))
    if shown.start:
        options.insert(0, Option(words("menu-earlier"), me.route("choose", shown.start - 1)))
    if shown.stop < len(hauls):
        options.append(Option(words("menu-more"), me.route("choose", shown.stop)))
    return Menu(words("menu-haul"), options)


def _column_menu(me: Seated, chosen: int | None = None) -> Menu:
    options = [
        Option(me.words("column", name=COLUMNS[column]), me.route("column", column), chosen=column == chosen)
        for column in sorted({cell.column for cell in _reach(me)})
    ]
    return Menu(me.words("menu-column"), options)


def _row_menu(me: Seated, column: int, chosen: Cell | None = None) -> Menu:
    cells = [cell for cell in _reach(me) if cell.column == column]
    return Menu(
        me.words("menu-row"), [Option(str(c), me.route("cell", c), chosen=c == chosen) for c in cells]
    )


def choose(me: Seated, heading: Sequence[str], haul_index: int = 0) -> Message:
    """The first screen. Out of turn it serves for trying placements."""
    words, view = me.words, me.view
    text: list[str | None] = [*heading, *hand_lines(words, view)]
    passing = [Button(words("button-pass"), me.route("pass", view.hand[0]))] if view.to_move else []
    if me.hauls:
        return me.screen(text, _haul_menu(me, haul_index), _column_menu(me), [*passing, rules_button(words)])
    if not view.own.heads:
        text.append(words("panel-no-heads"))
    else:
        text.append(words("panel-priced-out" if view.priced_out() else "panel-no-room"))
        text.append(words("panel-must-pass") if view.to_move else None)
    return me.screen(text, [*(button._replace(style="primary") for button in passing), rules_button(words)])


def choose_row(me: Seated, column: int) -> Message | None:
    rows = _row_menu(me, column)
    if not rows.options:
        return None
    text = me.words("panel-column", name=COLUMNS[column])
    return me.screen([text], _column_menu(me, column), rows, [me.back()])


def _merit(preview: Preview) -> tuple[int, int]:
    """Puts the likelier choice first: most points now, with fewest coins to the neighbours."""
    placed = preview.placed
    return -(placed.haul.worth + kingdom_gain(preview) - sum(placed.paid)), placed.place.mask


def show_haul(me: Seated, example: Place, *, exactly: bool) -> Message:
    """The placements with the same haul as a legal one. It opens on that one, or else on the best."""
    haul = me.view.preview(example).placed.haul
    menu = _haul_menu(me, list(me.hauls).index(haul), chosen=True)
    return _browse(me, me.hauls[haul], example if exactly else None, menu, "see")


def show_cell(me: Seated, cell: Cell, place: Place | None) -> Message | None:
    places = list(me.view.placements(through=cell))
    if not places or (place and place not in places):
        return None
    return _browse(me, places, place, _row_menu(me, cell.column, cell), "cell", cell)


def _browse(
    me: Seated, places: list[Place], place: Place | None, above: Menu, verb: str, *scope: Cell
) -> Message:
    words = me.words
    previews = sorted(map(me.view.preview, places), key=_merit)
    places = [preview.placed.place for preview in previews]
    place = place or Place.traced(places[0].mask)
    index, count = places.index(place), len(places)

    def towards(number: int) -> str:
        return me.route(verb, *scope, _cells(places[number % count]))

    shown = _page(count, index)
    options = [_placement_option(me, previews[n], towards(n), chosen=n == index) for n in shown]
    if shown.start:
        options.insert(0, Option(words("menu-earlier"), towards(shown.start - 1)))
    if shown.stop < count:
        options.append(Option(words("menu-more"), towards(shown.stop)))
    arrows = [Button("◀", towards(index - 1)), Button("▶", towards(index + 1))] if count > 1 else []
    title = words(
        "preview-title",
        card=shape_name(words, previews[index].placed.shape),
        cells=cells_text(place.cells),
        number=index + 1,
        count=count,
    )
    return me.screen(
        [title, *preview_lines(words, previews[index], me.names.marked), _last_dragon(me)],
        above,
        Menu(words("menu-placement"), options) if count > 1 else None,
        [*arrows, me.back()],
        _deciding(me, place),
        ghost=place,
    )


def _placement_option(me: Seated, preview: Preview, target: str, *, chosen: bool) -> Option:
    placed = preview.placed
    note = me.words(
        "placement-note",
        haul=haul_text(me.words, placed.haul),
        kingdoms=signed(kingdom_gain(preview)),
        paid=sum(placed.paid),
    )
    return Option(f"{_cells(placed.place)} · {shape_name(me.words, placed.shape)}", target, note, chosen)


def _deciding(me: Seated, place: Place) -> Row:
    if me.view.to_move:
        return [me.commit(me.words("button-confirm"), place, "success")]
    if me.table.seats[me.seat].plan == str(place):
        return [Button(me.words("button-drop-plan"), me.route("plan"), commits=True)]
    return [
        Button(me.words("button-plan"), me.route("plan", cells_text(place.cells)), "primary", commits=True)
    ]


def _last_dragon(me: Seated) -> str | None:
    return me.words("panel-last-dragon") if me.view.own.heads == 1 else None


def show_pass(me: Seated, shape: Shape) -> Message:
    words = me.words
    me.view.check(Pass(shape))
    instead = [
        Button(words("button-pass-instead", card=shape_name(words, other)), me.route("pass", other))
        for other in me.view.hand
        if other != shape
    ]
    text = words("preview-pass", card=shape_name(words, shape), coins=PASS_COINS)
    confirm = me.commit(words("button-confirm"), Pass(shape), "success")
    return me.screen([text, _last_dragon(me)], [*instead, me.back()], [confirm])

import pytest

from bot.typed import label, read_move
from bot.words import LANGUAGES, words_in
from tests.records import recorded


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_reads_back_as_its_action(language):
    for game, _ in recorded("3-players-mixed").replay():
        view = game.view(game.mover)
        for action in view.legal_actions()[-30:]:
            assert read_move(label(action, view, words_in(language)), view) == action
            assert read_move(str(action), view) == action

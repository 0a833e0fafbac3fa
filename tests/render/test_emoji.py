import subprocess
import sys
from io import BytesIO

from PIL import Image

from render import EMOJI_NAMES, emoji_pictures


def test_each_emoji_is_its_own_small_picture_on_a_clear_ground():
    pictures = emoji_pictures()
    assert tuple(pictures) == EMOJI_NAMES
    assert len(set(pictures.values())) == 19 + 4 + 2 + 5
    for content in pictures.values():
        image = Image.open(BytesIO(content))
        assert (image.format, image.size, image.getchannel("A").getextrema()) == ("PNG", (128, 128), (0, 255))


def test_names_can_be_imported_without_pillow():
    code = "import sys; from render import EMOJI_NAMES, Name; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

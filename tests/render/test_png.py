import io
import runpy
import sys

from PIL import Image

from render import png


def test_without_isal_the_same_picture_is_written(monkeypatch):
    indices = Image.effect_mandelbrot((300, 200), (-2, -1, 1, 1), 50).point(lambda shade: shade % 16)
    monkeypatch.setitem(sys.modules, "isal", None)
    written = runpy.run_path(png.__file__)["encode"](indices, quick=True)
    assert written != png.encode(indices, quick=True) or sys.platform == "win32"
    assert Image.open(io.BytesIO(written)).tobytes() == indices.tobytes()

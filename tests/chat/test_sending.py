import gc
import weakref

from bot.chat import sending
from bot.chat.message import Message, Upload


async def test_a_sent_picture_is_freed_without_waiting_for_the_garbage_collector():
    (file,) = (await sending.as_new(Message("", uploads=(Upload("board.png", "", bytes),)))).pop("files")
    buffer = weakref.ref(file.fp)
    gc.disable()
    try:
        file.close()
        del file
        assert buffer() is None
    finally:
        gc.enable()

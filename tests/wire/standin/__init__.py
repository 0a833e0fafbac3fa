"""A small Discord on 127.0.0.1, written from its API documentation. It refuses what that says is refused."""

from tests.wire.standin.faults import Fault
from tests.wire.standin.server import StandIn
from tests.wire.standin.world import Channel, Message, User

__all__ = ["Channel", "Fault", "Message", "StandIn", "User"]

"""World -> keys. A bot is called with a `View` once a frame, and returns the keys to hold."""

from shiori.bots.loading import NAMES, Bot, load_bot
from shiori.bots.lookahead import Lookahead
from shiori.bots.planner import Planner
from shiori.bots.shapes import Shapes, overlaps
from shiori.bots.view import Observer, Player, SideView, Things, View

__all__ = [
    "NAMES",
    "Bot",
    "Lookahead",
    "Observer",
    "Planner",
    "Player",
    "Shapes",
    "SideView",
    "Things",
    "View",
    "load_bot",
    "overlaps",
]

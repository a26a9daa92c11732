"""Short terminal roguelikes on a numbered 10x10 grid. `start` begins a game from Python."""

from gridgames.core.errors import BadInput, IllegalAction, UnknownCommand
from gridgames.core.state import GameStatus
from gridgames.play.launch import start
from gridgames.play.processor import CommandProcessor
from gridgames.play.report import Report

__version__ = "0.1.0"

__all__ = [
    "BadInput",
    "CommandProcessor",
    "GameStatus",
    "IllegalAction",
    "Report",
    "UnknownCommand",
    "start",
]

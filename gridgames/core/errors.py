"""Errors whose text is written for the player."""

NOT_A_KEY = "Use 1-9, or `?` for help."


class BadInput(ValueError):
    """An argument, a file or a command was refused, and nothing changed."""


class UnknownCommand(BadInput):
    """The text is not a command in any position."""


class IllegalAction(BadInput):
    """The rules do not allow this action now."""


class BadBoard(BadInput):
    """The text of a map or a scenario is wrong. Whoever read the file adds its name."""

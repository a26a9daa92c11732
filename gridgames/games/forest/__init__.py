"""Forest: an escape from a haunted wood."""

from gridgames.games.forest.classic import Escape

VARIANTS = (Escape(),)

"""Trek: a starship duel."""

from gridgames.games.trek.classic import Trek

VARIANTS = (Trek(),)

"""Trek: a starship duel."""

VARIANTS = ("classic", "campaign", "tutorial")

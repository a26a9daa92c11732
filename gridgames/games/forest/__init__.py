"""Forest: an escape from a haunted wood."""

VARIANTS = ("classic", "campaign", "tutorial")

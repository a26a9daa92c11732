"""Trek: a starship duel."""

VARIANTS = ("classic", "campaign", "tutorial")
# Runs that began in an earlier format than this had other rules, and are ranked apart.
SCORED_SINCE = {"campaign": 2}

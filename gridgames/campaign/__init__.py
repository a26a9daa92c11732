"""What every campaign has: acts, drafts, routes, difficulty, scenarios and look-ahead."""

"""Ways to play a game's boards: as a campaign, a scenario or a tutorial."""

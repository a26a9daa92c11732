"""Ways to play. No view knows which game it shows."""

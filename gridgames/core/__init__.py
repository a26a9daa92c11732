"""What every game is built from. Nothing here does I/O."""

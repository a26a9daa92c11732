"""Pictures: the board, its animation, and the scenery of the other screens."""

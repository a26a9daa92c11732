"""Players of the campaign."""

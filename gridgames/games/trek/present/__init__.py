"""The campaign as pictures and words."""

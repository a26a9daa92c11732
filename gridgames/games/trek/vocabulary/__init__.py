"""What the entries in content/ can say, and their lookup tables."""

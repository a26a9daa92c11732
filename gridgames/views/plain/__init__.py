"""Playing line by line, with no escape codes: plain mode, and narration for screen readers."""

"""One module a page: what it draws, and what its keys do."""

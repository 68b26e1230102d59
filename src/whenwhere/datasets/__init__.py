"""Label formats, each to and from the same in-memory forms."""

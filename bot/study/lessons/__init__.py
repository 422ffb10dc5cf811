"""Short lessons, each a position to play."""

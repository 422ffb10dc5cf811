"""Starting ratings and past results from CSV."""

"""The page's side in Discord."""

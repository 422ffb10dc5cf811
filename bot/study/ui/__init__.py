"""What each kind of study shares in Discord."""

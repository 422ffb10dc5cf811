"""What each state looks like in Discord: text, buttons and pictures, as plain values."""

"""What each state looks like: text, buttons and pictures, as plain values."""

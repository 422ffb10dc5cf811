"""A server's settings, its bars from rated play, and the log of what managers have done."""

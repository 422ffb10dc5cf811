"""The opening moves and their replies, to read and to be asked."""

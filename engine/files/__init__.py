"""Match files, ours and other programs'."""

"""Speed, each figure a ratio to a peer measured in the same run."""

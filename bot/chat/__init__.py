"""The Discord kit: requests, replies, posts and channels. Nothing here knows any feature."""

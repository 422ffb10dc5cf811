"""The page in a browser: its door, and a room for each thing that it shows."""

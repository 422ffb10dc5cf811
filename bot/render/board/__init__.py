"""A position as a picture, as alt text and as a monospace board."""

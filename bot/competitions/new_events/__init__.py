"""Making an event of any kind from a preset."""

"""The worker processes, and who may use them when."""

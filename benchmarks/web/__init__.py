"""The page under load, over loopback. Run it with `python -m benchmarks.web`."""

"""The real process under load, over loopback. Run it with `python -m benchmarks.load`."""

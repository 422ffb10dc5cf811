"""Makes the weights in assets/networks. It needs the `train` group, and is not installed."""

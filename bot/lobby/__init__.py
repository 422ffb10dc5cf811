"""The front door: what waits on someone, and a way into everything else."""

"""What runs beside the engine, in a worker process: the search, and all that is built on it."""

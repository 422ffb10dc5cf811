"""Our own evaluators, which only workers load: a network for each game, and bear-off tables."""

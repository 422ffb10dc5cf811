"""Games and matches: their rules, dice and clocks."""

"""The analysis board: any position, set up by hand and put to the coach."""

-- A started tournament's pairings, as a JSON list of slots. A knockout or a round-robin that was
-- started without them has the ones that its format starts with.
ALTER TABLE tournaments ADD COLUMN slots TEXT;

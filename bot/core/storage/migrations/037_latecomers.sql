-- How many opponents a player had when they left. It is set only once a latecomer has made it differ.
ALTER TABLE league_places ADD COLUMN opponents INTEGER;

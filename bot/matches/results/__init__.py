"""Results that do not come from play: a report, a manager's word or a player's leaving."""

"""Leagues: divisions, fixtures, and promotion and relegation from season to season."""

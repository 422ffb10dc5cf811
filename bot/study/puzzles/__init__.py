"""A daily judged for each server, and the positions that members pose."""

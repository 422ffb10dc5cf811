"""A daily problem for each server, and the positions that members pose."""

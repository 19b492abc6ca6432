"""Puzzles on a whole table, for one person or as a channel's vote."""

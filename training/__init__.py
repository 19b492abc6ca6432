"""Fits the strong player's models to its own games. See docs/computers.md."""

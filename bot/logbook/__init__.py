"""Each person's own games, on every server: their figures, their mistakes and their rank."""

"""Discord only: each cog reads an interaction, calls `bot`, and builds the reply."""

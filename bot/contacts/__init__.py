"""The DM that the bot has with each person."""

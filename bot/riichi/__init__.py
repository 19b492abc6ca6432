"""The game itself: no Discord, database, clock, pictures or display text."""

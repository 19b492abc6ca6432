"""Scoring: readings, yaku, fu and payments."""

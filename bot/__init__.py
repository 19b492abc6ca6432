"""Tenbou, a Discord bot for riichi mahjong."""

"""Payments, sticks, the next hand and the standings. Nothing here knows a tile."""

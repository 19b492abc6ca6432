"""Positions to be solved or voted on, with their answers. All of it is pure."""

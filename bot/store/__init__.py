"""The SQLite database. All SQL is in this package, one module per subject."""

from bot.store.database import Database, Row, StoreUnavailableError, Tx

__all__ = ["Database", "Row", "StoreUnavailableError", "Tx"]

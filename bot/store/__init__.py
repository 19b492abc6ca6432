"""The SQLite database: connections, migrations and backups. Each feature has its own SQL."""

from bot.store.database import Database, Row, StoreUnavailableError, Tx

__all__ = ["Database", "Row", "StoreUnavailableError", "Tx"]

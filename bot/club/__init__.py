"""The club: results, seasons, standings and statistics."""

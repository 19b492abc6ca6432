"""Pictures of hands, tables and charts."""

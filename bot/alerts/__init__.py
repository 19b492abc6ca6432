"""Who is told when a table opens, and how often."""

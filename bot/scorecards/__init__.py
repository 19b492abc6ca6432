"""The score at a table with real tiles, kept hand by hand."""

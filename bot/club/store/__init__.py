"""The club's SQL, one module per subject."""

"""The quiz's SQL, one module per subject."""

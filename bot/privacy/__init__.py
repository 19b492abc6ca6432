"""Export, erasure and retention, over what each feature declares."""

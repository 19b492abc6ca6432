"""Quiz rounds in progress, and what each learner needs next."""

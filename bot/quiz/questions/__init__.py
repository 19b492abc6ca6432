"""Quiz questions: dealing them, explaining wrong answers, and choosing what to drill."""

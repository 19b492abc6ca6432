"""What people type: hands, moves, scores, seats and dates."""

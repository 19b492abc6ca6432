"""A whole game as a state machine: who must decide, what each may do, and what follows."""

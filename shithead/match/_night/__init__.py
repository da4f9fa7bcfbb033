"""Last Orders: a night of rounds against eight regulars, under rules that grow."""

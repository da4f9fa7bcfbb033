"""Reading and changing the rules."""

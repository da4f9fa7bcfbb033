"""A round in play, and what opens over it."""

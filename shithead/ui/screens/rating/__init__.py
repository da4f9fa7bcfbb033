"""The rating: its page, and the occasion of a new rank."""

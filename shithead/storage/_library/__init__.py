"""Every match the player has: saving, listing, sharing and counting them."""

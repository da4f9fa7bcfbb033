"""The Trail, the daily deal, puzzles, and a friend's deal."""

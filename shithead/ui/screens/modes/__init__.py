"""Last Orders, the Trail, the daily deal and a friend's deal."""

"""Opening and sending files."""

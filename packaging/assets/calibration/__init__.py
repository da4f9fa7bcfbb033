"""The parts of calibrate_rating.py."""

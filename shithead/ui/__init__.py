"""The window. Nothing in this package is public."""

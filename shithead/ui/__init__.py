"""The window, entered through `launch` and `self_test`. Nothing in this package is public."""

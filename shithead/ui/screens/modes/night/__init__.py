"""The screens of Last Orders."""

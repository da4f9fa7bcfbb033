"""The card game Shithead.

What its packages `engine`, `ai`, `match`, `storage` and `cli` list in `__all__` is public.
Everything under a name that starts with an underscore may change in any release.
"""

__version__ = "0.1.0"

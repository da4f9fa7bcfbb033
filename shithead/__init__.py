"""The card game Shithead. docs/api.md shows what programs may rely on."""

__version__ = "0.3.0"

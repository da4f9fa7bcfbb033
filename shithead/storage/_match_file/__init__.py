"""One match as a file. docs/file-format.md describes it."""

"""House-rule files. docs/house-rules.md describes them."""

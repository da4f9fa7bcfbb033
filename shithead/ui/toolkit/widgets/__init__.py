"""A small set of widgets that rescale and work without a pointer."""

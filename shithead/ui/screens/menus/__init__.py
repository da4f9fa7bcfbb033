"""Home, and the pages that it leads to."""

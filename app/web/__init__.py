"""Playing and watching in a browser, and the JSON API behind that."""

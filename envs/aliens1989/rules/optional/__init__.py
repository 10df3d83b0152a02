"""The optional rules of the rulebook's chapters 6 and 7, each in a module of its own."""

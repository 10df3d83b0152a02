"""The true position, the sequence of play, what is legal, and who sees what."""

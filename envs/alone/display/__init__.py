"""What a seat knows as words and pictures."""

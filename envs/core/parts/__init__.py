"""Ready-made parts for writing a game's rules and its scripted agents."""

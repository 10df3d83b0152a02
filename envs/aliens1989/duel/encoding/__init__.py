"""What a seat knows as numbers: the observation and the action features."""

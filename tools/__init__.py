"""The scripts that build xenogym. They are not installed."""

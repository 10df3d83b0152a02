"""What the Marines do in their phase."""

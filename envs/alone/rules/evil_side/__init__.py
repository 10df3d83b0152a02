"""What Evil may do: its reactions and its creatures."""

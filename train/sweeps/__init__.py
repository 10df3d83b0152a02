"""Training one config with several seeds and settings, and comparing them."""

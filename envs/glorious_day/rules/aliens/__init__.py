"""How the Aliens arrive, move, are spotted and attack."""

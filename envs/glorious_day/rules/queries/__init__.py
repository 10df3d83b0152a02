"""Questions of the rules that need only what is public, so heuristics and display may ask too."""

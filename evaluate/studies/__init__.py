"""`benchmark`, `difficulty` and `balance`: jobs of many matches, which can stop and go on."""

"""Any game as a Gymnasium, PettingZoo or stable-baselines3 environment."""

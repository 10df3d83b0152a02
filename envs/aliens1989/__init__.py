"""Aliens (1989). The A89 rule numbers are defined in docs/aliens1989.md."""

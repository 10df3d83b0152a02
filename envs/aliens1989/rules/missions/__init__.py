"""The rules that belong to one mission or one map."""

"""The resolution phase: the audit, crises, tasks and their rolls, and panic."""

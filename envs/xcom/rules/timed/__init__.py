"""The timed phase: the app, its clock, and the invader who plans it."""

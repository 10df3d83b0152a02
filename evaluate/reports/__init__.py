"""A study's findings for people: one page, which is printed and also written as HTML."""

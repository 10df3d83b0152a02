# Teach the aliens of Escape from wins and losses alone.
game: escape
side: aliens
seats: all
stages:
  - steps: 2e6
    opponents: scripted

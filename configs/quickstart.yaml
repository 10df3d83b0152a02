# Teach the aliens of Escape to hunt scripted humans, in about a minute.
game: escape
side: aliens
seats: all
evaluation:
  every: 50000
  games: 300
stages:
  - steps: 400000
    opponents: scripted

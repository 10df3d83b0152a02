# Teach the aliens of Escape to hunt scripted humans, in a minute or two.
version: 2
game: escape
side: aliens
seats: all
evaluation:
  games: 300
stages:
  - kind: clone  # first copy the scripted alien
    steps: 40000
  - kind: ppo  # then learn from wins and losses
    steps: 1.5e6

# Teach the humans of Escape to slip past scripted aliens.
game: escape
side: marines
stages:
  - steps: 2e6
    opponents: scripted

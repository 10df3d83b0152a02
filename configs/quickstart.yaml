# Teach the aliens of Escape to hunt scripted humans, in about a minute.
game: escape
side: aliens
seats: all
policy:
  temperature: 0.5
evaluation:
  every: 100000
  games: 300
stages:
  - kind: clone  # first copy the scripted alien
    teacher: scripted
    steps: 100000
    opponents: scripted
    ppo: {batch_size: 256}
  - kind: ppo  # then learn from wins and losses
    steps: 300000
    opponents: scripted
    ppo: {learning_rate: 1e-3, ent_coef: 0.003}

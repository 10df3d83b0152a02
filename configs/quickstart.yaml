# Teach the aliens of Escape to hunt scripted humans, in about a minute.
game: escape
side: aliens
seats: all
policy:
  temperature: 0.25
evaluation:
  every: 200000
  games: 300
stages:
  - kind: clone  # first copy the scripted alien
    teacher: scripted
    steps: 40000
    opponents: scripted
    ppo: {gamma: 0.995, batch_size: 256}
  - kind: ppo  # then learn from wins and losses
    steps: 320000
    opponents: scripted
    ppo: {gamma: 0.995, n_envs: 256, batch_size: 1024, learning_rate: 2e-3}

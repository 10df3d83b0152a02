# Teach a hive to stop the scripted squad in the Reactor Room.
game: aliens1989
side: aliens
options:
  alien_control: hive
evaluation:
  games: 200
stages:
  - kind: clone  # a hive that moves at random never wins, so rewards alone teach little
    teacher: scripted
    steps: 100000
    opponents: scripted
    ppo: {gamma: 0.999, gae_lambda: 0.95, n_envs: 64, n_steps: 64, batch_size: 256}
  - steps: 200000
    opponents: scripted
    ppo: {gamma: 0.999, gae_lambda: 0.95, n_envs: 64, n_steps: 128, learning_rate: 5e-4, ent_coef: 0}

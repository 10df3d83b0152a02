# Teach the squad to cross the Reactor Room, against the printed Aliens.
game: aliens1989
side: marines
evaluation:
  every: 200000
  games: 200
stages:
  - kind: clone  # random play never gets out, so rewards alone teach little
    teacher: scripted
    steps: 300000
    opponents: auto
    ppo: {gamma: 0.999, gae_lambda: 0.95, n_envs: 64, n_steps: 64, batch_size: 256}
  - steps: 500000
    opponents: auto
    ppo: {gamma: 0.999, gae_lambda: 0.95, n_envs: 64, n_steps: 128, learning_rate: 5e-4, ent_coef: 0}

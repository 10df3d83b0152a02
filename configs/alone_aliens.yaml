# Evil in Alone, on the training stations only. The recipe of `trained_v1`.
game: alone
side: aliens
options:
  maps: training
policy:
  temperature: 0.2
evaluation:
  every: 3e5
  games: 400
stages:
  - kind: clone
    steps: 40000
    shaping: 1
    ppo: {gamma: 1, n_envs: 32, n_steps: 64, batch_size: 256}
  - steps: 15e5
    shaping: 1
    ppo: {gamma: 1, gae_lambda: 0.95, learning_rate: 0.001, ent_coef: 0.002, n_envs: 128, n_steps: 64, batch_size: 1024}

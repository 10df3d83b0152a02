# The Hero of Alone, on the training stations only. The recipe of `trained_v1`.
game: alone
side: marines
options:
  maps: training
policy:
  temperature: 0.2
evaluation:
  every: 2e5
  games: 200
stages:
  - kind: clone
    steps: 40000
    shaping: 1
    ppo: {gamma: 1, n_envs: 32, n_steps: 64, batch_size: 256}
  - steps: 6e5
    shaping: 1
    ppo: {gamma: 1, gae_lambda: 0.9, n_envs: 128, n_steps: 32, batch_size: 512}

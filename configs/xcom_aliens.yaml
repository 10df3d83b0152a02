# The invader of XCOM, with every plan and level. The recipe of `trained_v1`.
game: xcom
side: aliens
options:
  alien_control: hive
policy:
  temperature: 0.2
evaluation:
  every: 2e5
  games: 400
stages:
  - kind: clone
    steps: 20000
    shaping: 1
    mix: &mix
      - weight: 6
      - {options: {difficulty: easy}, weight: 3}
      - {options: {difficulty: hard}, weight: 1}
    ppo: {gamma: 1, n_envs: 32, n_steps: 64, batch_size: 256}
  - steps: 6e5
    shaping: 1
    mix: *mix
    ppo: {gamma: 1, n_envs: 64, n_steps: 64, batch_size: 512, learning_rate: 2e-3}

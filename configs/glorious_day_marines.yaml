# The squad of Another Glorious Day, in every mission. The recipe of `trained_v1`.
game: glorious_day
side: marines
policy:
  temperature: 0.2
evaluation:
  every: 5e5
  games: 200
stages:
  - kind: clone  # random play never wins, so rewards alone teach little
    steps: 100000
    shaping: 1
    mix: &mix
      - weight: 8
      - vary: {players: [1, 2, 4, 6]}
      - scenario: escape
      - scenario: survive
      - {scenario: rescue, weight: 0.5}
      - {scenario: resupply, weight: 0.5}
      - {scenario: bug_hunt_2, weight: 0.5}
      - {scenario: campaign, weight: 0.3}
    ppo: {gamma: 1, gae_lambda: 0.95, n_envs: 32, n_steps: 128, batch_size: 256}
  - steps: 1.6e6
    shaping: 1
    mix: *mix
    ppo:
      gamma: 1
      gae_lambda: 0.93
      n_envs: 64
      n_steps: 128
      batch_size: 1024
      learning_rate: 2e-3
      ent_coef: 0.003

# The squad of Aliens (1989), in every scenario. This makes `trained`.
game: aliens1989
side: marines
policy:
  temperature: 0.2
evaluation:
  every: 1e6
  games: 400
stages:
  - kind: clone  # random play never gets out, so rewards alone teach little
    steps: 250000
    opponents: auto
    shaping: 1
    mix: &mix
      - weight: 10
      - vary: {drops: [[2, 3], [3, 3]], mg_double: [false, true]}
      - vary: {bonus_bugs: [1, 2], fog_of_war: [false, true]}
      - options: {hand_grenades: true, setup: choose}
        weight: 0.5
      - scenario: operations
        weight: 2
      - scenario: gormans_last_stand
        vary: {extra_red: [false, true]}
      - scenario: ripley_vs_queen
        weight: 10  # a duel is short
        vary: {duel_fatigue: [false, true]}
    ppo: {gamma: 0.9997, gae_lambda: 0.95, n_envs: 32, n_steps: 128, batch_size: 256}
  - steps: 4.5e6
    opponents: auto
    shaping: 1
    mix: *mix
    ppo:
      gamma: 0.9997  # or waiting would be free
      gae_lambda: 0.93
      n_envs: 64
      n_steps: 128
      batch_size: 1024
      learning_rate: 2e-3
      ent_coef: 0.002

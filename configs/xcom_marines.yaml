# All four roles of XCOM, against every plan and level. The recipe of `trained_v1`.
game: xcom
side: marines
options:
  alien_control: hive  # for the games against an invader; `auto` plays the app
policy:
  temperature: 0.2
evaluation:
  every: 5e5
  games: 400
stages:
  - kind: clone  # random play never wins, so rewards alone teach little
    steps: 3e5
    shaping: 1
    opponents: &opponents {auto: 8, scripted: 1}
    mix: &mix
      - weight: 5
      - {vary: {difficulty: [hard, expert]}, weight: 3}
      - {options: {clock: steps, table_talk: false}, weight: 0.5}
    ppo: {gamma: 1, gae_lambda: 0.95, n_envs: 64, n_steps: 64, batch_size: 256}
  - steps: 4e6
    shaping: 1
    opponents: *opponents
    mix: *mix
    ppo:
      gamma: 1
      gae_lambda: 0.92
      n_envs: 128
      n_steps: 128
      batch_size: 2048
      learning_rate: 1.5e-3
      ent_coef: 0.003

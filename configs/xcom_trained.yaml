# Both sides of XCOM, with every plan and level. This makes `trained`.
version: 2
game: xcom
side: marines
options: {alien_control: hive}  # against `auto`, the app still plays
workers: 1
policy: {kind: board, net_arch: [96, 64], trunk: 96, temperature: 0.2}
evaluation: {opponent: auto, games: 400, every: 5e6}
stages:
  - &clone
    kind: clone
    steps: 2e5
    smoothing: 0.03
    opponents: {auto: 3, scripted: 1}
    mix: &mix
      - weight: 5
      - {options: {difficulty: hard}, weight: 3}
      - {options: {difficulty: expert}, weight: 1}
      - {options: {difficulty: easy}, weight: 1}
      - weight: 1
        vary: {clock: ["off", steps], table_talk: [false, true], panic_loss: [summary, at_once]}
  - {<<: *clone, learner: aliens, steps: 3e4, opponents: scripted}
  - kind: self_play
    steps: 5e7
    mix: *mix
    opponents: {auto: 30, scripted: 3}
    pool: {latest: 0.35, size: 2, turn_steps: 2e6}
    ppo:
      {n_envs: 512, n_steps: 128, batch_size: 4096, learning_rate: 2e-3, gae_lambda: 0.94,
       ent_coef: 0.008, ent_coef_end: 0.001}

# Both sides of Another Glorious Day, in every mission. This makes `trained`.
version: 2
game: glorious_day
side: marines
options: {alien_control: hive}  # against `auto`, the rules still move the Aliens
workers: 1
policy: {net_arch: [128, 64], temperature: 0.2}
evaluation: {opponent: auto, games: 300, every: 4e6}
stages:
  - &clone
    kind: clone
    steps: 3e5
    smoothing: 0.03
    opponents: {auto: 3, scripted: 1}
    mix: &mix
      - weight: 7
      - {weight: 2, vary: {players: [1, 2, 4, 6]}}
      - {weight: 0.5, vary: {setup: [choose], closed_hands: [false, true]}}
      - {scenario: escape, weight: 2}
      - {scenario: survive, weight: 1.5}
      - {scenario: rescue, weight: 2}
      - {scenario: resupply, weight: 1}
      - {scenario: bug_hunt_1, weight: 0.5}
      - {scenario: bug_hunt_2, weight: 0.5}
      - {scenario: bug_hunt_3, weight: 1}
      - {scenario: bug_hunt_4, weight: 1}
      - {scenario: campaign, weight: 1}
  - {<<: *clone, learner: aliens, steps: 3e4, opponents: scripted}
  - kind: self_play
    steps: 3.5e7
    mix: *mix
    opponents: {auto: 12, scripted: 2}
    pool: {latest: 0.55, size: 0}
    ppo:
      {n_envs: 512, n_steps: 128, batch_size: 4096, learning_rate: 1.3e-3, ent_coef: 0.006,
       ent_coef_end: 0.001}
  # The hive so seldom wins the first bug hunt that it learns less there from play than from the script.
  - learner: aliens
    steps: 1.5e6
    mix: *mix
    opponents: scripted
    rehearsal: {share: 0.2, mix: [{scenario: bug_hunt_1}]}
    ppo:
      {n_envs: 256, n_steps: 64, batch_size: 2048, learning_rate: 6e-4, ent_coef: 0.001,
       gae_lambda: 0.85}

# The Hero and Evil of Alone, in every scenario. This makes `trained`.
version: 2
game: alone
side: marines
options: {maps: training}
workers: 1
policy: {net_arch: [128, 64], temperature: 0.2}
evaluation: {games: 400, every: 4e6}
stages:
  - &clone
    kind: clone
    steps: 6e4
    smoothing: 0.05
    mix: &mix
      - weight: 12
      - {weight: 7, vary: {difficulty: [easy, nightmare, impossible]}}
      - {weight: 1, vary: {evil_seats: [2, 3]}}
      - {scenario: campaign, weight: 0.3}
      - {scenario: campaign_1, weight: 0.3}
      - {scenario: campaign_2, weight: 0.3}
      - {scenario: campaign_3, weight: 0.3}
      - {scenario: campaign_4, weight: 0.3}
      - {scenario: campaign_5, weight: 0.3}
      - {scenario: campaign_6, weight: 0.3}
      - {scenario: campaign_7, weight: 0.3}
      - {scenario: campaign_8, weight: 0.3}
      - {scenario: campaign_9, weight: 0.3}
      - {scenario: campaign_10, weight: 0.3}
      - {scenario: campaign_11, weight: 0.3}
      - {scenario: campaign_12, weight: 0.3}
  - {<<: *clone, learner: aliens}
  - kind: self_play
    steps: 3.5e7
    mix: *mix
    opponents: {scripted: 5}
    pool: {latest: 0.5, size: 1, turn_steps: 3e6}
    ppo:
      {n_envs: 512, n_steps: 64, batch_size: 2048, learning_rate: 1.3e-3, ent_coef: 0.01,
       ent_coef_end: 0.001}

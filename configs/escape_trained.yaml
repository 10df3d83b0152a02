# Both sides of Escape, in every scenario. This makes `trained`.
version: 2
game: escape
side: marines
seats: each  # a human wins or loses alone
workers: 1
policy: {net_arch: [128, 64], temperature: 0.3}
evaluation: {games: 1000, every: 5e6}
stages:
  - &clone
    kind: clone
    steps: 1e5
    smoothing: 0.05
    mix:
      - &standard {weight: 12}
      - &others {weight: 5, vary: {players: [2, 3, 5, 6], zone: [kepler, hooke, noether]}}
      - &zones {weight: 2, vary: {zone: [hooke, noether]}}
      - &beginner {scenario: beginner, weight: 2}
      - &by_the_book {scenario: by_the_book, weight: 2}
      - &infected {scenario: infected, weight: 2}
  - {<<: *clone, learner: aliens}
  - kind: self_play
    steps: 3e7
    mix: [*standard, *others, *zones, *beginner, *by_the_book, *infected, {scenario: arena}]
    opponents: {scripted: 6, novice: 1}
    pool: {latest: 0.3, size: 2, turn_steps: 3e6}
    ppo:
      {n_envs: 512, n_steps: 128, batch_size: 4096, learning_rate: 1.3e-3, ent_coef: 0.015,
       ent_coef_end: 0.003}
  # Self-play alone leaves the aliens behind the script in the arena, which is another game.
  - &arena
    learner: aliens
    steps: 4e6
    mix:
      [*standard, *others, *zones, *beginner, *by_the_book, *infected, {scenario: arena, weight: 25}]
    opponents: scripted
    ppo:
      {n_envs: 256, n_steps: 128, batch_size: 4096, learning_rate: 8e-4, ent_coef: 0.003,
       gae_lambda: 0.8}
  # Two humans who share their wins can stall aliens that have only met selfish ones.
  - kind: self_play
    steps: 2.6e7
    seats: all
    mix: [{weight: 24}, *others, *zones, *beginner, *by_the_book, *infected, {scenario: arena}]
    opponents: {scripted: 6, novice: 1}
    pool: {latest: 0.55, size: 2, turn_steps: 3e6}
    ppo:
      {n_envs: 512, n_steps: 128, batch_size: 4096, learning_rate: 1e-3, ent_coef: 0.008,
       ent_coef_end: 0.002}
  # That loses the arena again. The last stage leaves it out, which keeps most of what is won back.
  - {<<: *arena, steps: 3e6}
  # Snapshots play as sharply as a shipped bot does, so each side ends by answering recent ones.
  - kind: self_play
    steps: 1.1e7
    seats: all
    mix: [{weight: 36}, *others, *zones, *beginner, *by_the_book, *infected]
    opponents: scripted
    pool: {latest: 0.15, size: 1, turn_steps: 4e5}
    ppo:
      {n_envs: 512, n_steps: 128, batch_size: 4096, learning_rate: 7e-4, ent_coef: 0.004,
       ent_coef_end: 0.002}

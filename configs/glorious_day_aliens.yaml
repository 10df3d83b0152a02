# The hive of Another Glorious Day, in every mission. The recipe of `trained_v1`.
game: glorious_day
side: aliens
options:
  alien_control: hive
policy:
  temperature: 0.25
evaluation:
  every: 2e5
  games: 200
stages:
  - kind: clone
    steps: 20000
    shaping: 1
    mix: &mix
      - weight: 8
      - vary: {players: [2, 4]}
      - scenario: escape
      - scenario: survive
      - {scenario: resupply, weight: 0.5}
      - {scenario: bug_hunt_1, weight: 0.5}
    ppo: {gamma: 1, n_envs: 32, n_steps: 64, batch_size: 256}
  - steps: 6e5
    shaping: 1
    mix: *mix
    ppo: {gamma: 1, n_envs: 128, n_steps: 32, batch_size: 512}

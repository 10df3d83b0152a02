# The Aliens of Aliens (1989), from new weights, in the base game. `aliens1989_aliens` goes on from it.
game: aliens1989
side: aliens
options:
  alien_control: hive
policy:
  temperature: 0.25
evaluation:
  every: 1e6
  games: 200
stages:
  - kind: clone  # briefly: a hive that moves at random never wins, and a close copy never explores
    steps: 40000
    shaping: 1
    mix: &mix
      - weight: 4
      - weight: 2
        vary: {omit_red: [false, true], fog_of_war: [false, true]}
      - weight: 2
        options: {alien_control: tournament}
      - scenario: operations
        weight: 1.5
        vary: {alien_control: [hive, tournament]}
      - scenario: gormans_last_stand
      - scenario: ripley_vs_queen
        weight: 10  # a duel is short
        vary: {alien_control: [hive, tournament]}
    ppo: {gamma: 1, gae_lambda: 0.95, n_envs: 16, n_steps: 128, batch_size: 256}
  - steps: 3e6
    opponents: scripted
    shaping: 1
    mix: *mix
    ppo: {gamma: 1, gae_lambda: 0.93, n_envs: 64, n_steps: 128, batch_size: 1024}

# The Aliens of Aliens (1989), in every scenario. This makes `trained`.
game: aliens1989
side: aliens
options:
  alien_control: hive
start_from: trained  # or a run of aliens1989_base_aliens
policy:
  temperature: 0.25
evaluation:
  every: 8e5
  games: 200
stages:
  - steps: 8e5
    opponents: scripted
    shaping: 1
    mix:
      - weight: 4
      - weight: 2
        vary: {omit_red: [false, true], fog_of_war: [false, true]}
      - weight: 2
        options: {alien_control: tournament}
      - scenario: operations
        weight: 1.5
        vary: {alien_control: [hive, tournament]}
      - scenario: gormans_last_stand
      - scenario: marine_assault
        weight: 0.3
      - scenario: hunt_queen
        weight: 0.4
        vary: {alien_control: [hive, tournament]}
      - scenario: rescue_newt
        weight: 2
        vary: {fires: [false, true]}
      - scenario: ripley_vs_queen
        weight: 10  # a duel is short
        vary: {alien_control: [hive, tournament]}
    ppo:
      {gamma: 1, gae_lambda: 0.93, n_envs: 64, n_steps: 128, batch_size: 1024, learning_rate: 1e-3}

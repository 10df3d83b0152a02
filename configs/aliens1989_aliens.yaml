# The Aliens of Aliens (1989), in every scenario. The recipe of `trained_v1`.
game: aliens1989
side: aliens
options:
  alien_control: hive
start_from: trained_v1  # or a run of aliens1989_base_aliens
policy:
  temperature: 0.25
evaluation:
  every: 3e5
  games: 100
stages:
  - steps: 3e5
    opponents: scripted
    shaping: 1
    mix:
      - scenario: rescue_newt
        weight: 8
        vary: {fires: [false, true]}
      - scenario: marine_assault
      - scenario: hunt_queen
        vary: {alien_control: [hive, tournament]}
    teacher: trained_v1  # PPO in the lair wears away its play elsewhere, so it copies its start there
    rehearsal:
      share: 0.5
      mix:
        - weight: 6
        - vary: {alien_control: [hive, tournament], fog_of_war: [false, true]}
          weight: 2
        - scenario: operations
        - scenario: gormans_last_stand
        - scenario: ripley_vs_queen
          weight: 10  # a duel is short
          vary: {alien_control: [hive, tournament]}
    ppo:
      {gamma: 1, gae_lambda: 0.93, n_envs: 32, n_steps: 128, batch_size: 1024, ent_coef: 0.003,
       learning_rate: 1e-3}

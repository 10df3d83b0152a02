# The squad of Aliens (1989), in every scenario. The recipe of `trained_v1`.
game: aliens1989
side: marines
start_from: trained_v1  # or a run of aliens1989_base_marines
policy:
  temperature: 0.2
evaluation:
  every: 2.2e6
  games: 300
stages:
  - steps: 2.2e6
    shaping: 1
    mix:
      - weight: 9
      - vary: {drops: [[2, 3], [3, 2]], bonus_bugs: [0, 1], fog_of_war: [false, true]}
    rehearsal:  # PPO unlearns these long games. In the Reactor Room, copying would undo its gains
      share: 0.12
      mix:
        - scenario: operations
          weight: 1.5
          vary: {door_sealing: [false, true]}
        - scenario: gormans_last_stand
          options:
            {ammo: true, backup_weapons: true, cocking: true, extra_aim: true, fires: true,
             hand_grenades: true, mg_double: true, running: true, thrown_grenades: true}
          vary: {setup: [preset, choose]}
        - scenario: marine_assault
          weight: 2
          vary: {level: [1, 3], elevator_delay: [false, true]}
        - scenario: hunt_queen
          weight: 0.6
        - scenario: rescue_newt
          weight: 6
          vary: {fires: [false, true]}
        - scenario: complete_movie
          weight: 0.15
        - scenario: drop_ship
          weight: 100  # it has one decision or two
          vary: {ferro_eject: [false, true]}
        - scenario: ripley_vs_queen
          weight: 25  # a duel is short
          vary: {duel_fatigue: [false, true]}
    ppo:
      {gamma: 1, gae_lambda: 0.93, n_envs: 64, n_steps: 128, batch_size: 1024, ent_coef: 0.002,
       learning_rate: 1.2e-3}

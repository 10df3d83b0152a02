# The squad of Aliens (1989), in every scenario. This makes `trained`.
game: aliens1989
side: marines
start_from: trained  # or a run of aliens1989_base_marines
policy:
  temperature: 0.2
evaluation:
  every: 1e6
  games: 500
stages:
  - steps: 2e6
    shaping: 1
    mix:
      - weight: 8
      - vary: {drops: [[2, 3], [3, 2]], bonus_bugs: [0, 1], fog_of_war: [false, true]}
    rehearsal:  # Operations and the lair are so long that PPO unlearns them
      share: 0.3
      mix:
        - scenario: operations
          weight: 1.5
        - scenario: gormans_last_stand
          weight: 0.6
        - scenario: marine_assault
          weight: 1.5
          vary: {level: [1, 3], elevator_delay: [false, true]}
        - scenario: hunt_queen
          weight: 0.6
        - scenario: rescue_newt
          weight: 5
          vary: {fires: [false, true]}
        - scenario: complete_movie
          weight: 0.3
          options: {ammo: true, backup_weapons: true, cocking: true, door_sealing: true}
        - options:
            {hand_grenades: true, mg_double: true, setup: choose, fires: true, extra_aim: true,
             thrown_grenades: true, running: true, ammo_pouch: true, last_grenade: true}
          weight: 0.5
        - scenario: drop_ship
          weight: 100  # it has one decision or two
          vary: {ferro_eject: [false, true]}
        - scenario: ripley_vs_queen
          weight: 25  # a duel is short
          vary: {duel_fatigue: [false, true]}
    ppo:
      {gamma: 1, gae_lambda: 0.93, n_envs: 64, n_steps: 128, batch_size: 1024, ent_coef: 0.005,
       learning_rate: 2e-3}

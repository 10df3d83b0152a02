# Both sides of Aliens (1989), in every scenario. This makes `trained`.
version: 2
game: aliens1989
side: marines
options: {alien_control: hive}  # against `auto`, the rules still move the Aliens
workers: 1
policy: {net_arch: [96, 64], temperature: 0.25}
evaluation: {opponent: auto, games: 200, every: 4e6}
stages:
  - &clone
    kind: clone
    steps: 6e5
    smoothing: 0.005
    opponents: {auto: 6, scripted: 1}
    # Each game brings about as much noise, however short it is. So short scenarios get no more
    # games than long ones, or they would drown them.
    mix: &mix
      - weight: 8
      - &numbers
        weight: 2
        vary: {drops: [[2, 3], [3, 2]], bonus_bugs: [0, 1], fog_of_war: [false, true]}
      - &grenades {options: {hand_grenades: true, mg_double: true, setup: choose}, weight: 0.3}
      - {scenario: operations, weight: 5}
      - &sealing {scenario: operations, options: {door_sealing: true}, weight: 0.3}
      - &last_stand {scenario: gormans_last_stand, weight: 1.5, vary: {extra_red: [false, true]}}
      - &optional_rules
        scenario: gormans_last_stand
        weight: 0.5
        options:
          {ammo: true, backup_weapons: true, cocking: true, extra_aim: true, fires: true,
           hand_grenades: true, mg_double: true, running: true, thrown_grenades: true}
        vary: {setup: [preset, choose]}
      - &duel {scenario: ripley_vs_queen, weight: 2, vary: {duel_fatigue: [false, true]}}
      - &movie {scenario: movie, weight: 0.5}
      - &drop_ship {scenario: drop_ship, weight: 1, vary: {ferro_eject: [false, true]}}
      - &rescue {scenario: rescue_newt, weight: 2}
      - &fires {scenario: rescue_newt, options: {fires: true}, weight: 0.3}
      - &assault {scenario: marine_assault, weight: 1.5}
      - &deeper
        {scenario: marine_assault, weight: 0.5,
         vary: {level: [2, 3], elevator_delay: [false, true]}}
      - &hunt {scenario: hunt_queen, weight: 5}
      - &complete_movie {scenario: complete_movie, weight: 1}
    ppo: {n_envs: 128, n_steps: 32}
  - {<<: *clone, learner: aliens, steps: 2e5, opponents: scripted}
  - steps: 2.8e7
    opponents: {auto: 12, scripted: 1}
    mix: *mix
    ppo: &ppo
      {n_envs: 256, n_steps: 128, batch_size: 2048, learning_rate: 1.5e-3, ent_coef: 0.001}
  - kind: self_play
    steps: 1.5e7
    opponents: {auto: 6, scripted: 2}
    mix:
      [{weight: 6}, {options: {alien_control: tournament}}, *numbers, {scenario: operations},
       {scenario: operations, vary: {alien_control: [hive, tournament]}}, *last_stand,
       {<<: *duel, weight: 10}, *movie, {<<: *rescue, weight: 6}, *fires, {<<: *assault, weight: 3},
       {<<: *hunt, weight: 2}, *complete_movie]
    pool: {latest: 0.45, size: 0}
    ppo: {<<: *ppo, n_envs: 512, ent_coef: 0.005, ent_coef_end: 0.001}
  - steps: 2.4e7  # The Reactor Room's games differ least in their results, so it needs the most.
    opponents: {auto: 15, scripted: 1}
    mix:
      [{weight: 36}, {<<: *numbers, weight: 4}, *grenades, {scenario: operations, weight: 3},
       *sealing, *last_stand, *optional_rules, *duel, *movie, *drop_ship, *rescue, *fires,
       *assault, *deeper, {<<: *hunt, weight: 4}, *complete_movie]
    rehearsal: {share: 0.02, mix: [*duel, {<<: *drop_ship, weight: 4}]}  # The script is exact there.
    ppo: {<<: *ppo, learning_rate: 7e-4, ent_coef: 0.003, ent_coef_end: 0.0005}
  - learner: aliens
    steps: 1.2e7
    mix:
      [{weight: 8}, {options: {alien_control: tournament}}, {<<: *numbers, weight: 1},
       {scenario: operations, weight: 6}, *last_stand, {<<: *duel, weight: 4}, *movie,
       {<<: *rescue, weight: 8}, {<<: *assault, weight: 2}, {<<: *hunt, weight: 1},
       {<<: *complete_movie, weight: 0.5}]
    ppo: {<<: *ppo, learning_rate: 1.2e-3, ent_coef: 0.003, ent_coef_end: 0.0005}

# The squad of Aliens (1989), from new weights, in the base game. `aliens1989_marines` goes on from it.
game: aliens1989
side: marines
policy:
  temperature: 0.2
evaluation:
  every: 1e6
  games: 400
stages:
  - kind: clone  # random play never gets out, so rewards alone teach little
    steps: 150000
    shaping: 1
    mix:
      - weight: 3
      - scenario: operations
      - scenario: ripley_vs_queen
        weight: 5
    ppo: {gamma: 1, gae_lambda: 0.95, n_envs: 32, n_steps: 128, batch_size: 256}
  - steps: 3.6e6
    shaping: 1
    mix:
      - weight: 8
      - vary: {drops: [[2, 3], [3, 2]], bonus_bugs: [0, 1], fog_of_war: [false, true]}
    rehearsal:  # Operations is so long that PPO unlearns it
      share: 0.15
      mix:
        - scenario: operations
          weight: 2
        - scenario: gormans_last_stand
        - options: {hand_grenades: true, mg_double: true, setup: choose}
          weight: 0.2
        - scenario: ripley_vs_queen
          weight: 20  # a duel is short
          vary: {duel_fatigue: [false, true]}
    ppo: {gamma: 1, gae_lambda: 0.93, n_envs: 64, n_steps: 128, batch_size: 1024, ent_coef: 0.005}

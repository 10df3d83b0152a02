# Teach the squad to cross the Reactor Room, against the printed Aliens.
game: aliens1989
side: marines
stages:
  - steps: 2e6
    opponents: auto
    ppo: {gamma: 0.998, gae_lambda: 0.95, n_envs: 64, n_steps: 128}

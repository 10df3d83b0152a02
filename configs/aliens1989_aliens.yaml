# Teach a hive to stop the scripted squad in the Reactor Room.
game: aliens1989
side: aliens
options:
  alien_control: hive
stages:
  - steps: 1e6
    opponents: scripted
    ppo: {gamma: 0.998, gae_lambda: 0.95, n_envs: 64, n_steps: 128}

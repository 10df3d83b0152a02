# The aliens of Escape, in every scenario. The recipe of `trained_v1`.
game: escape
side: aliens
seats: all
policy:
  temperature: 0.25
evaluation:
  every: 1e6
  games: 1500
stages:
  - kind: clone
    steps: 40000
    ppo: {gamma: 0.995, batch_size: 256}
  - steps: 4e6
    opponents: {scripted: 5, scripted(blunder=0.1): 1}
    mix:
      - weight: 12
      - weight: 4
        vary: {players: [2, 3, 5, 6], zone: [kepler, hooke, noether]}
      - scenario: beginner
      - scenario: by_the_book
      - scenario: infected
      - scenario: arena
    ppo: {gamma: 0.995, n_envs: 256, batch_size: 1024}

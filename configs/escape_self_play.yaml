# Both sides of Escape learn from each other, starting from `trained`.
version: 2
game: escape
side: marines
seats: all
start_from: trained
evaluation:
  games: 300
  keep: true
stages:
  - kind: self_play
    steps: 6e6
    opponents: {scripted: 4}  # beside the snapshots, which weigh 1 each
    pool: {turn_steps: 4e5, latest: 0.4, size: 4}
    ppo: {learning_rate: 2e-3, ent_coef: 0.01, ent_coef_end: 0.002}

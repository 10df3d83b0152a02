# Both sides of Escape learn from each other, starting from `trained`.
game: escape
side: marines
seats: all
start_from: trained
evaluation:
  every: 250000
stages:
  - kind: self_play
    steps: 1e6
    opponents: {scripted: 4}  # beside the snapshots, which weigh 1 each
    pool: {turn_steps: 50000}
    ppo: {gamma: 0.995, n_envs: 256, batch_size: 1024, learning_rate: 1e-3, ent_coef: 0.02}

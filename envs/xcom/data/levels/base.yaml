# The app: how hard each level is, and what the invader may buy.
version: 1
levels:
  easy:
    funding: 12               # the budget of a round, before panic cuts it
    fund: 10                  # the emergency fund at the start
    ufos: 4                   # new UFOs in round 1, give or take one; one more every two rounds
    more_enemies: [4, 8]      # one enemy a round, and one more from each of these rounds on
    more_crises: [5]          # the same for crises
    scrambling: 0.15          # the chance that an action is scrambled, for each UFO in orbit
    forecasts: 3              # waves that are forecast, less one for each UFO in orbit
    unlock: 9                 # the final mission opens when round + completed missions reach this
    panic: [0, 0, 0, 1, 1, 2] # dealt to the continents at random
    seconds: 30               # for an action, with clock=real
  normal:
    funding: 11
    fund: 10
    ufos: 4
    more_enemies: [4, 7]
    more_crises: [3]
    scrambling: 0.2
    forecasts: 3
    unlock: 10
    panic: [0, 0, 1, 1, 2, 2]
    seconds: 25
    pause: 60                 # seconds of pause a round; leave it out for no limit
    inputs: 6                 # for an action, with clock=steps; leave it out for no limit
    spare_inputs: 8           # more, to share among the actions of a round
  hard:
    funding: 11
    fund: 10
    ufos: 5
    more_enemies: [3, 7]
    more_crises: [3, 6]
    scrambling: 0.25
    forecasts: 2
    unlock: 10
    panic: [0, 1, 1, 1, 2, 2]
    seconds: 20
    pause: 30
    inputs: 5
    spare_inputs: 5
  expert:
    funding: 10
    fund: 10
    ufos: 5
    more_enemies: [3, 6]
    more_crises: [2, 5]
    scrambling: 0.3
    forecasts: 1
    unlock: 10
    panic: [1, 1, 1, 2, 2, 3]
    seconds: 15
    pause: 15
    inputs: 4
    spare_inputs: 3
invader:
  enemy_cost: 2               # in points; a UFO costs 1
  crisis_cost: 2
  ufos_per_zone: 3            # the most that it may buy for one zone in a round
  extra_points: -2            # beyond the worth of what the app would have sent

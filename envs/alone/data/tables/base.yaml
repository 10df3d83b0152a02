# Dice and fear are given for the dark, then for the light. `spawn` is the least distance from the Hero.
version: 1
creatures:
  cultist: {dice: [3, 2], fear: [1, 1], speed: 1, spawn: 3}
  hybrid: {dice: [2, 1], fear: [2, 1], speed: 1, spawn: 4}
  parasite: {dice: [2, 1], fear: [2, 1], speed: 2, spawn: 3}
  spore: {dice: [2, 2], fear: [2, 2], speed: 0, spawn: 4}
  worm: {dice: [3, 0], fear: [2, 2], speed: 2, spawn: 5}
nightmare_creatures:
  cultist: {dice: [6, 4], fear: [2, 2], speed: 2, spawn: 2}
  hybrid: {dice: [5, 3], fear: [3, 2], speed: 2, spawn: 3}
  parasite: {dice: [5, 3], fear: [3, 2], speed: 3, spawn: 2}
  spore: {dice: [5, 4], fear: [3, 3], speed: 0, spawn: 3}
  worm: {dice: [6, 2], fear: [3, 3], speed: 3, spawn: 4}
# The starting equipment, and the reward when the final mission starts
difficulties:
  easy: {ammo: 1, items: 1, extra_rounds: 1, recovery: 3, tracks: both}
  normal: {items: 1, extra_rounds: 1, recovery: 3}
  nightmare: {items: 1, recovery: 3}
  impossible: {}
recover_points: 2  # for one adrenaline
unarmed_dice: 2
wounds_to_kill: 2
mine_wounds: 2
explore_range: 2
scan_range: 3
upgrade_charges: 2
reaction_slots: 5
danger_a_round: 4  # at most; otherwise one more than the free slots
creatures_a_floor: 4
last_round: 8

# The cards in one box. Games of more than 8 players double the sector cards and the items.
version: 1
sector_cards:
  own_noise: 6
  own_noise_icon: 4
  any_noise: 6
  any_noise_icon: 4
  silence: 5
items:
  adrenaline: 2
  attack: 2
  sedatives: 3
  teleport: 2
  spotlight: 2
  defence: 1
pod_cards:
  green: 3
  red: 3

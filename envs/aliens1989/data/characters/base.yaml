# The character cards. A hit number is the weapon table's cell plus `skill`.
# `top` is the weapon carried in the Reactor Room, and `bottom` the one carried elsewhere.
version: 1
characters:
  apone:       {actions: 3, melee: 1, skill: 0,  top: flame,       bottom: rifle, points: 4}
  hicks:       {actions: 3, melee: 1, skill: 0,  top: shotgun,     bottom: rifle, points: 5}
  vasquez:     {actions: 2, melee: 1, skill: 0,  top: machine_gun, bottom: rifle, points: 4}
  drake:       {actions: 2, melee: 1, skill: 0,  top: machine_gun, bottom: flame, points: 3}
  hudson:      {actions: 2, melee: 0, skill: -1, top: pistol,      bottom: rifle, points: 4}
  dietrich:    {actions: 2, melee: 0, skill: -1, top: flame,       bottom: rifle, points: 2}
  frost:       {actions: 2, melee: 0, skill: -1, top: pistol,      bottom: rifle, points: 2}
  crowe:       {actions: 2, melee: 0, skill: -1, top: pistol,      bottom: rifle, points: 2}
  wierzbowski: {actions: 2, melee: 0, skill: -1, top: flame,       bottom: rifle, points: 2}
  gorman:      {actions: 2, melee: 0, skill: -1, top: pistol,      bottom: rifle, points: 2, torch: false}
  ripley:      {actions: 3, melee: 1, skill: -1, top: flame,       bottom: rifle, points: 6, torch: false}
  newt:        {actions: 2, melee: 0, points: 5, torch: false}
  burke:       {actions: 2, melee: 0, skill: -2, points: 1, torch: false}

# The turn charts: when Aliens appear, and how long things take.
version: 1
reactor:
  first: 4       # on turn 1
  normal: 2
  red: 2         # on a red turn
  red_every: 3
  free_turns: 8  # in petty_revenge
operations:
  starred_turn: 4     # Burke seals the Door, and the corridor opens to the rest
  appeal_turns: 2
  cutting_turns: 3
  breaking_turns: 15  # for Aliens at the Door or in Burke's room
  last_stand_turns: 16
  turns:
    1: {grey: 2}
    2: {grey: 2, red: 1}
    3: {grey: 1, blue: 2}
    4: {grey: 2, blue: 1, red: 1}
    5: {blue: 1}
    8: {grey: 2, blue: 1}
    9: {grey: 2, blue: 2, red: 1}
    10: {grey: 3, blue: 1}
    11: {grey: 2, blue: 2, red: 1}
    12: {grey: 2, blue: 2, gold: 2}
    13: {grey: 3, blue: 2, red: 1}
    14: {grey: 2, blue: 2, red: 2}
  ducts:  # the turns on which one Alien of each colour appears there
    grey: [15, 17, 19, 21]
    blue: [23, 25, 27, 29, 31, 33, 35, 37, 39]
    red: [20, 26, 32, 38]

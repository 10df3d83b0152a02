# The blips and the motion tracker deck.
version: 1
# How many blips there are of each value
blips: {1: 8, 2: 6, 3: 4, 4: 2, 5: 1}
# Each entry makes a card for each place and threat level. A to D are the spawn points, T is a new
# tunnel, and N is the spawn point or tunnel nearest a character. A level gives the blips, then the text.
cards:
  - type: drone
    at: A B C D
    levels: [1, 1, 2]
  - type: hidden
    at: A B C
    levels: ["1, rush(2)", "1, rush(4)", "2, rush(4)"]
  - type: active
    at: B C D
    levels: ["1, exhaust(1)", "1, grow(1)", "1, grow(2), exhaust(2)"]
  - type: tunnel
    at: T T
    levels: [0, 1, 2]
  - type: drone
    at: N
    levels: ["0, surge(1)", "1, surge(2)", "1, breach, surge(3)"]
  - type: drone
    at: N
    levels: ["0, reveal(hazard: spawn(1))", "0, breach", "1, hugger"]

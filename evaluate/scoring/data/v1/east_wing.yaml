# Two missions on layouts of the boards that no shipped bot trained on.
version: 1
missions:
  newt:
    boards: [storage main_lock, operations medical]
    walled: 2-4
    start: R06
    exit: R01
    spawns: F01 A18 F24 X18
    mission_blips: C22 J16 W15 I10
    computer: E20
    blips: 5
    tracker: [6, 10, 10]
    first_draw: 4
    rounds: 16
  escape:
    boards: [sub_level nest, stairwells cooling_towers]
    walled: 1-3
    start: C22
    by_the_exit: gorman ripley newt
    exit: A06
    spawns: W02 X18 R24 K14
    computer: K09
    blips: 9
    tracker: [2, 8, 14]
    rounds: 12

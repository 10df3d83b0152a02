# The nine missions. Boards are numbered from 1 in reading order, and squares run from A01 to X24.
#   walled    joins between boards that are closed
#   start     the first squares of the start area, which grows to the nearest free squares
#   spawns    spawn points A to D
#   blips     how many are on the boards at the start
#   tracker   how many tracker cards of threat levels 1, 2 and 3
version: 1
missions:
  newt:
    boards: [main_lock operations, medical storage]
    walled: 1-3
    start: G06
    exit: F01
    spawns: S01 X18 R24 A19
    mission_blips: O10 U22 O15 K15
    computer: D02
    blips: 5
    tracker: [6, 10, 10]
    first_draw: 4
    rounds: 16
  escape:
    boards: [cooling_towers stairwells, nest sub_level]
    walled: 1-3
    start: C20
    by_the_exit: gorman ripley newt
    exit: A06
    spawns: W02 X18 S24 K14
    computer: B08
    blips: 9
    tracker: [2, 8, 14]
    rounds: 12
  survive:
    boards: [medical operations, main_lock storage]
    start: R06
    exit: R20
    exit_opens: 8
    spawns: A07 X18 A18 K11
    sentries: true
    facehuggers: true
    blips: 8
    tracker: [4, 10, 14]
    rounds: 12
  rescue:
    boards: [cooling_towers nest]
    start: B06
    exit: A06
    spawns: K02 K11 S01 W11
    blips: 4
    tracker: [6, 8, 4]
    rounds: 10
  resupply:
    boards: [main_lock storage]
    start: C06
    exit: A06
    spawns: J11 J02 X06 R12
    blips: 3
    tracker: [8, 6, 4]
    rounds: 10
  bug_hunt_1:
    boards: [operations storage]
    start: F06
    spawns: X06 R12 W02 N11
    sentries: true
    blips: 2
    tracker: [10, 6, 0]
    rounds: 16
  bug_hunt_2:
    boards: [nest stairwells]
    start: F07
    spawns: W02 X07 N10 B10
    sentries: true
    blips: 3
    tracker: [8, 8, 4]
    rounds: 18
  bug_hunt_3:
    boards: [medical operations, main_lock storage]
    start: R06
    spawns: A07 X18 A18 R24
    sentries: true
    blips: 4
    tracker: [10, 10, 8]
    rounds: 24
  bug_hunt_4:
    boards: [cooling_towers stairwells, nest sub_level]
    start: R05
    spawns: F12 X18 A18 S24
    sentries: true
    blips: 4
    tracker: [14, 14, 14]
    rounds: 30

# The Reactor Room. . floor   # wall   o pillar   ~ Stairwell   E exit
version: 1
kind: reactor
name: Reactor Room
#   ABCDEFGHIJKLMNOPQRSTUVWXYZ
grid: |
    ###......##.......o....###
    #.....o..............o...#
    ....o........o............
    .........................o
    E..o....o..~~~~~....o.....
    E..........~~~~~..........
    E.....oo...~~~~~.##.......
    E..........~~~~~..........
    ...o.......~~~~~...o.o....
    .......o.........o........
    #...........o......o.o...o
    ##..o.......o...o.........
    ####....##.......o.o...###
# Filled in the order of play.
starts: T07 T08 T06 U08 U06 U07 V07 V08 V06 W07 W06 W08
# For each row roll from 1 to 9, the squares for the rolls 0 to 9.
drops:
  1: D01 E01 G01 I01 L01 N01 P01 R01 U01 W01
  2: B02 D02 F02 H02 J02 K02 M02 T02 X02 Y02
  3: A03 B03 C03 F03 H03 J03 L03 V03 X03 Z03
  4: A04 C04 G04 H04 I04 J04 O04 S04 W04 Y04
  5: F05 G05 H05 J05 K05 R05 V05 X05 Y05 Z05
  6: F06 G06 H06 I06 J06 K06 Q06 X06 Y06 Z06
  7: B11 C11 D11 E11 S11 U11 W11 X11 Y11 Q11
  8: C12 D12 F12 I12 P12 R12 T12 V12 X12 Z12
  9: E13 G13 H13 K13 M13 O13 Q13 S13 U13 W13
# Where the guns of the option `sentry_guns` stand.
sentry_guns: Q07 K09

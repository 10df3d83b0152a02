# A Reactor Room that no shipped bot trained on: two stairwells, and the exit in the east.
version: 1
kind: reactor
name: Turbine Hall
#   ABCDEFGHIJKLMNOPQRSTUVWXYZ
grid: |
    ##....o......####.......##
    #........o..........o....#
    ...o.............o........
    ......~~~~...o...........E
    .o....~~~~.........##....E
    ......~~~~..o............E
    ..........o.....~~~..o...E
    ...o............~~~.......
    ........##......~~~....o..
    o....o.......o............
    #.........o........o.....#
    ##....o.........o.......##
    ####.......###.......#####
starts: E07 F07 E08 F08 D07 G07 G08 C07 C08 E06 D06 C06
drops:
  1: D01 E01 F01 H01 J01 K01 S01 T01 U01 X01
  2: B02 E02 K02 N02 O02 P02 Q02 R02 W02 X02
  3: A03 E03 L03 N03 T03 U03 V03 W03 X03 Z03
  4: A04 D04 K04 L04 M04 R04 S04 U04 V04 X04
  5: A05 C05 F05 L05 M05 N05 Q05 R05 W05 X05
  6: D09 E09 F09 K09 L09 M09 P09 U09 V09 W09
  7: C10 J10 L10 O10 P10 S10 T10 V10 X10 Y10
  8: D11 G11 I11 J11 M11 N11 O11 P11 U11 V11
  9: C12 F12 I12 K12 O12 P12 S12 T12 U12 V12

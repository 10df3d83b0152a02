# Operations and the Air Ducts. . floor   # wall   o pillar   f furniture   c corridor   D Door
# a Airlock   b Burke's room   - duct   + compass square   E exit
version: 1
kind: operations
name: Operations
#   ABCDEFGHIJKLMNOPQRSTUVWXYZABCD (the last four are AA to AD)
grid: |
    fffff.........################
    fffff.........################
    fffff...o.....################
    fff...........###---+---E#####
    ...........o..######-#########
    ..............######-#########
    ....o.........######-#########
    ..............######--+----###
    ..............########-###-###
    ..............########-###+--#
    ############cc############-###
    ############cc############-###
    ############cc######---+---###
    ############cc######-##-######
    ############cc###---+##-######
    ############D#######-##-######
    ######b#aaaaaaa#####-#########
    ######b#aaaaaaa---+--#########
    ##################-###########
    ##################-###########
# Each is next to a red square. Ripley takes the first and Newt the second; Burke starts on red 7.
starts: J08 K08 I06 J06 I08 L07 H07 K06 H08 I09 L08 H06
# For each colour, the squares for the rolls 1 to 9.
drops:
  grey: A01 C02 E01 B04 A06 B08 A10 G01 D05
  blue: H01 J02 L01 N02 G04 N05 D09 F10 K04
  red: G06 I05 K05 M07 G08 J09 L09 H10 M04
  duct_grey: S19 S20 U18 R15 S15 X15 X16 Z13 AA13
  duct_blue: AC10 AB10 AA08 W09 W10 U06 R04 S04 X04
  duct_red: S20 R15 U13 X16 AC10 Y08 W10 R04 S04
# Where the guns of the option `sentry_guns` stand.
sentry_guns: K10 N08

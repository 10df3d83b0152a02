# The Alien lair. . floor   # wall   o pillar   ~ Stairwell   L Elevator   1 to 9 a room's floor
# x floor that is on fire in the Rescue of Newt
version: 1
kind: lair
name: Alien Lair
#   ABCDEFGHIJKLMNOPQRSTUVWXYZABCDEFGHIJKLMNOPQR (the last 18 are AA to AR)
grid: |
    ############################################
    #LLLL#######~~########...#####...####777777#
    #LLLL#######~~########...#####...####777777#
    #..........................xx........777777#
    #........o........o........xx........777777#
    #..........................xx.......#777777#
    ##############.############~~####...##~~#..#
    #111111~~~222222##333333###~~####.o.##~~#..#
    #1ooo11~~~2ooo22##33o333#########...#888888#
    #111111###222222..333333######.......888888#
    #1111o1...2222o2##3333o3######.......888888#
    #111111###222222##333333..#######...#888888#
    ###.########.#######~~##............#888888#
    ###.########.#######~~###....o......#####..#
    #444444###555555~~666666...................#
    #44oo44###5ooo55~~66o666###~~##..#.........#
    #444444...555555##666666###~~##..#..~~~~~..#
    #4444o4###5555o5..6666o6##999999##..~~~~~..#
    #444444###555555##666666##999999##..~~~~~..#
    #~~~######################999999##..~~~~~..#
    #~~~######################999999##.........#
    ############################################
# In the Rescue of Newt: Ripley, Newt, and the Facehugger.
starts: AF17 AD19 AB19
# One square of each Stairwell, for the rolls 1 to 9.
stairwells: M02 H08 B20 Q15 U13 AM07 AB07 AB16 AK17
# Where the captives lie, at levels 1 to 5.
cocoons: X02 AF02 AE11 AN15 AQ21
# For each room, the squares for the rolls 1 to 9.
drops:
  1: B08 D08 G08 C10 E10 G10 B12 D12 F12
  2: K08 M08 P08 L10 N10 P10 K12 M12 O12
  3: S08 U08 X08 T10 V10 X10 S12 U12 W12
  4: B15 D15 G15 C17 E17 G17 B19 D19 F19
  5: K15 M15 P15 L17 N17 P17 K19 M19 O19
  6: S15 U15 X15 T17 V17 X17 S19 U19 W19
  7: AL02 AN02 AQ02 AM04 AO04 AQ04 AL06 AN06 AP06
  8: AL09 AN09 AQ09 AM11 AO11 AQ11 AL13 AN13 AP13
  9: AA18 AC18 AF18 AB19 AD20 AF19 AA21 AC21 AE21

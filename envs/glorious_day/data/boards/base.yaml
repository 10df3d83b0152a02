# The eight board sides, each 12x12.
#   #  rock or machinery      ~  impassable, but sight crosses it      .  corridor
#   a to z  rooms. There is a wall wherever two different rooms, or a room and a corridor, meet.
# A door joins two squares. Boards are joined at squares 6 and 7 of each edge.
# The other lists are the sites that missions use. A sentry gun faces N, E, S or W.
version: 1
boards:
  main_lock:
    #   ABCDEFGHIJKL
    grid: |
        #####..#####
        #aaaa..bbb##
        #aaaa..bbb##
        #aaaa..bbb##
        #####..##b##
        ............
        ............
        ##c##..#####
        #cccc..ddd##
        #cccc..ddd##
        #####..ddd##
        #####..#####
    doors: E03-F03 G02-H02 J05-J06 C07-C08 E10-F10 G10-H10
    spawns: A06 J11
    tunnels: B09 J02
    crates: B04 H04 E09 J09
    mission_blips: B10 I03
    computer: D02
    sentry: F11 S
  operations:
    #   ABCDEFGHIJKL
    grid: |
        #####..#####
        #.........##
        #.###.##bbb#
        #.##aaaabbb#
        #.##aaaa#b##
        ....aaaa....
        ....aaaa....
        ####aaaa##.#
        #ccc#.####.#
        #ccc.......#
        #ccc#..#####
        #####..#####
    doors: F03-F04 D06-E06 H07-I07 F08-F09 J02-J03 D10-E10
    spawns: G01 L07
    tunnels: B02 B11
    crates: H04 K04 B09 K10
    mission_blips: C10 J04
    computer: E08
    sentry: D07 W
  medical:
    #   ABCDEFGHIJKL
    grid: |
        #####..#####
        aaa##..##bbb
        aaa......bbb
        aaa#.###.bbb
        #a##.###.###
        .....ccc....
        .....ccc....
        ####.ccc.###
        #ddd.###.###
        #ddd.......#
        #ddd#..##..#
        #####..#####
    doors: C03-D03 I03-J03 B05-B06 E07-F07 H06-I06 D10-E10
    spawns: A07 K11
    tunnels: A02 L02
    crates: G08 K04 B09 B03
    mission_blips: K03 C11
    computer: G06
    sentry: E05 N
  storage:
    #   ABCDEFGHIJKL
    grid: |
        #####..#####
        #aaa#..bbbb#
        #aaa...b~~b#
        #aaa#..bbbb#
        ##.##..###.#
        .......###..
        ...##..###..
        ##.##......#
        #ccc#..#####
        #ccc...ddd##
        #ccc#..ddd##
        #####..#####
    doors: D03-E03 C04-C05 G02-H02 K04-K05 C08-C09 G10-H10
    spawns: L06 F12
    tunnels: B11 K02
    crates: B02 I04 D10 J11
    mission_blips: I10 C03
    computer: H02
    sentry: H08 E
  cooling_towers:
    #   ABCDEFGHIJKL
    grid: |
        #####..#####
        #..##..#...#
        #.~...##.~.#
        #..##......#
        ##.###.##.##
        ...#...##...
        ..##.~.###..
        #..#...#...#
        #~...#.#.~.#
        #..###...#.#
        ##.....##..#
        #####..#####
    doors: G04-G05
    spawns: K02 F12
    tunnels: B02 K11
    crates: C04 I02 E06 I08
    mission_blips: G08 K04
    computer: B08
    sentry: H04 E
  stairwells:
    #   ABCDEFGHIJKL
    grid: |
        #####..#####
        ##...~.##..#
        #..#....#..#
        #.....#....#
        #..#...##.##
        ..##.#..#...
        ...#.##.#~..
        ##.....##..#
        #..~##...#.#
        #...##.~...#
        ##.....#..##
        #####..#####
    doors: J04-J05
    spawns: K02 L07
    tunnels: C02 B10
    crates: E05 H03 I11 D08
    mission_blips: H06 K09
    computer: B04
    sentry: F11 W
  nest:
    #   ABCDEFGHIJKL
    grid: |
        #####..#####
        #...#...#..#
        #.~..##....#
        #...###.##.#
        ##.#....#..#
        ...#.~~.#...
        ..##....##..
        #...##.###.#
        ###..#..~..#
        #.....#....#
        #.~.#...##.#
        #####..#####
    doors: H03-H04 C04-C05
    spawns: G01 A06
    tunnels: B10 K02
    crates: B02 E05 K11 D08
    mission_blips: D03 H07
    computer: J05
    sentry: H10 E
  sub_level:
    #   ABCDEFGHIJKL
    grid: |
        #####..#####
        #..#...#...#
        #....#...~.#
        ##~.###.#..#
        #...#...##.#
        ..#.#.~.#...
        ..#...#.....
        #..##.#.##.#
        #~..#...#..#
        #...##.~...#
        ##.....#..##
        #####..#####
    doors: D04-D05
    spawns: L06 G12
    tunnels: K02 B10
    crates: B02 F05 J11 H09
    mission_blips: I02 D10
    computer: K09
    sentry: E07 W

# Version 1 of the standard set. Nothing in this folder may change: make a new version instead.
# Each side's first row is its home. All its rows have the same actions and `flat` observation.
escape:
  rules_version: 2
  marines:
    - {name: standard, seed: 1101, games: 500}
    - {name: beginner, scenario: beginner, seed: 1102, games: 500}
    - {name: infected, scenario: infected, seed: 1103, games: 500}
    - {name: Lovelace, options: {zone: lovelace.txt}, unseen: true, seed: 1104, games: 500}
    - {name: Meitner, options: {zone: meitner.txt}, unseen: true, seed: 1105, games: 500}
  aliens:
    - {name: standard, seed: 1201, games: 500}
    - {name: beginner, scenario: beginner, seed: 1202, games: 500}
    - {name: infected, scenario: infected, seed: 1203, games: 500}
    - {name: Lovelace, options: {zone: lovelace.txt}, unseen: true, seed: 1204, games: 500}
    - {name: Meitner, options: {zone: meitner.txt}, unseen: true, seed: 1205, games: 500}

aliens1989:
  rules_version: 2
  marines:
    - {name: reactor_room, options: {map: reactor}, opponent: auto, seed: 2101, games: 250}
    - {name: operations, scenario: operations, options: {map: operations}, opponent: auto,
       seed: 2102, games: 250}
    - {name: Turbine Hall, options: {map: turbine_hall.yaml}, opponent: auto, unseen: true,
       seed: 2103, games: 250}
    - {name: Turbine Hall in fog, options: {map: turbine_hall.yaml, fog_of_war: true},
       opponent: auto, unseen: true, seed: 2104, games: 250}
  aliens:
    - {name: reactor_room, options: {map: reactor}, seed: 2201, games: 100}
    - {name: operations, scenario: operations, options: {map: operations}, seed: 2202, games: 150}
    - {name: Turbine Hall, options: {map: turbine_hall.yaml}, unseen: true, seed: 2203, games: 100}
    - {name: Turbine Hall without red Aliens, options: {map: turbine_hall.yaml, omit_red: true},
       unseen: true, seed: 2204, games: 100}

glorious_day:
  rules_version: 2
  marines:
    - {name: newt, opponent: auto, seed: 3101, games: 400}
    - {name: escape, scenario: escape, seed: 3102, games: 400}
    - {name: newt in the East Wing, options: {missions: east_wing.yaml}, unseen: true, seed: 3103,
       games: 400}
    - {name: escape in the East Wing, scenario: escape, options: {missions: east_wing.yaml},
       opponent: auto, unseen: true, seed: 3104, games: 400}
  aliens:
    - {name: escape, scenario: escape, seed: 3201, games: 500}
    - {name: newt in the East Wing, options: {missions: east_wing.yaml}, unseen: true, seed: 3202,
       games: 500}
    - {name: escape in the East Wing, scenario: escape, options: {missions: east_wing.yaml},
       unseen: true, seed: 3203, games: 500}

alone:
  rules_version: 2
  marines:
    - {name: training stations, options: {maps: training}, seed: 4101, games: 250}
    - {name: impossible, options: {maps: training, difficulty: impossible}, seed: 4102, games: 250}
    - {name: held-out stations, options: {maps: held_out}, unseen: true, seed: 4103, games: 250}
    - {name: campaign_7 on held-out stations, scenario: campaign_7, options: {maps: held_out},
       unseen: true, seed: 4104, games: 250}
  aliens:
    - {name: training stations, options: {maps: training}, seed: 4201, games: 250}
    - {name: impossible, options: {maps: training, difficulty: impossible}, seed: 4202, games: 250}
    - {name: held-out stations, options: {maps: held_out}, unseen: true, seed: 4203, games: 250}
    - {name: campaign_7 on held-out stations, scenario: campaign_7, options: {maps: held_out},
       unseen: true, seed: 4204, games: 250}

# XCOM has one map, so its unseen rows change numbers that no shipped bot saw changed.
xcom:
  rules_version: 2
  marines:
    - {name: normal, opponent: auto, seed: 5101, games: 400}
    - {name: hard, options: {difficulty: hard}, opponent: auto, seed: 5102, games: 400}
    - {name: one more UFO, options: {extra_ufos: 1}, opponent: auto, unseen: true, seed: 5103,
       games: 400}
    - {name: easy with less funding, options: {difficulty: easy, extra_funding: -1}, unseen: true,
       seed: 5104, games: 400}
  aliens:
    - {name: normal, seed: 5201, games: 400}
    - {name: easy, options: {difficulty: easy}, seed: 5202, games: 400}
    - {name: more funding, options: {extra_funding: 2}, unseen: true, seed: 5203, games: 400}
    - {name: easy with one more UFO, options: {difficulty: easy, extra_ufos: 1}, unseen: true,
       seed: 5204, games: 400}

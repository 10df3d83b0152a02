# A blue mission's `always` and `end` hold until it is done. `end` fires as each round ends.
version: 1
blue:
  control: {title: Interference, always: "mod(jam, 1)"}
  lab: {title: Open Tanks, always: "mod(spawn, -1)"}
  generator: {title: Power Cuts, end: dark(all)}
  crew: {title: Voices, end: self_control(-2)}
  hangar: {title: Hull Breach, end: danger(2)}
  vent: {title: Smoke, always: "mod(explore, -1)"}
  infirmary: {title: Infection, end: life(-2)}
  pods: {title: Gravity Failure, always: "mod(opportunity, 1)"}
green:
  control: {title: Floor Plans, reward: "guide, mod(explore, 1)"}
  lab: {title: Weak Spots, reward: "mod(fight, 1)"}
  generator: {title: Full Power, reward: light(all)}
  crew: {title: Finders Keepers, reward: "pick(3), upgrade"}
  hangar: {title: Exoskeleton, reward: "mod(adrenaline, 1)"}
  vent: {title: Seal the Ducts, reward: "mod(spawn, 1)"}
  infirmary: {title: First Aid, reward: "life(4), self_control(2)"}
  pods: {title: Another Survivor, reward: ally}
red:
  control:
    title: S.O.S.
    boss: {kind: cultist, wounds: 2, starts: mirror, ranged: true, roam: 2, first_sabotage: 2, round_sabotage: 1}
  lab: {title: The First Worm, boss: {kind: worm, wounds: 4}, need: boss_dead}
  generator: {title: Meltdown, work: 3, end: life(-1)}
  crew: {title: The Preacher, boss: {kind: cultist, wounds: 3}, need: boss_dead, start: dark(all)}
  hangar: {title: Last Shuttle, end: life(-3)}
  vent: {title: Purge, work: 2, need: empty_room, start: "spawn(spore, -3), spawn(spore, -3)"}
  infirmary: {title: The Antidote, work: 2, start: drain(3), end: self_control(-2)}
  pods: {title: Launch, work: 2, start: "spawn(any, -1), spawn(any, -1)"}
# The rooms are those of the blue, the green and the red mission.
campaign:
  - {character: pilot, difficulty: easy, missions: pods crew control}
  - {character: medic, difficulty: easy, missions: infirmary lab pods}
  - {character: engineer, difficulty: easy, missions: generator control hangar}
  - {character: captain, difficulty: easy, missions: vent hangar generator}
  - {character: pilot, difficulty: normal, missions: control generator vent}
  - {character: medic, difficulty: normal, missions: lab pods infirmary}
  - {character: engineer, difficulty: normal, missions: hangar vent lab}
  - {character: captain, difficulty: normal, missions: pods infirmary crew}
  - {character: pilot, difficulty: nightmare, missions: crew control hangar}
  - {character: medic, difficulty: nightmare, missions: vent crew lab}
  - {character: engineer, difficulty: nightmare, missions: lab infirmary generator}
  - {character: captain, difficulty: impossible, missions: generator hangar pods}

# XCOM's own cards. `window` is timed, before (a roll), after (a roll) or passive.
# `cost` lists exhaust, salvage, and a unit to place: interceptor, satellite, scientist or soldier.
version: 1
# Skills are p(ositioning), c(ritical), f(irepower) and t(eamwork). A capital letter is gold.
soldiers: {assault: Pf, heavy: Ft, sniper: Cp, support: Tc}
assets:
  officer_training: {owner: commander, window: timed, cost: [exhaust, soldier], effect: elite}
  mission_control: {owner: central, window: timed, cost: [satellite], effect: move}
  satellite_nexus: {owner: central, window: timed, cost: [satellite], effect: lift}
  uplink: {owner: central, window: timed, cost: [exhaust, satellite], effect: peek}
  laboratory: {owner: scientist, window: before, cost: [salvage], effect: dice(1)}
  research_center: {owner: scientist, window: timed, cost: [exhaust], effect: cycle(2)}
  workshop: {owner: scientist, window: after, cost: [exhaust, scientist], effect: reroll}
  skyranger: {owner: squad, window: timed, cost: [exhaust, interceptor], effect: move(soldier)}
# The Commander holds the one for the continent of the base, and exhausts it in the timed phase.
continent_assets:
  north_america: {name: air_command, effect: "recruit(interceptor, 1)"}
  south_america: {name: field_autopsy, effect: salvage(1)}
  europe: {name: joint_research, effect: progress(1)}
  africa: {name: mineral_wealth, effect: credit(1)}
  asia: {name: volunteers, effect: "recruit(soldier, 1)"}
  australia: {name: tracking_station, effect: "ufo(orbit, -1)"}
techs:
  firestorm: {owner: commander, research: 3, window: before, cost: [exhaust], effect: hit(1)}
  defence_matrix: {owner: commander, research: 1, window: after, cost: [exhaust], effect: save(1)}
  ufo_tracking: {owner: commander, research: 1, window: after, cost: [exhaust], effect: reroll}
  plasma_cannon: {owner: commander, research: 2, window: before, cost: [exhaust], effect: dice(2)}
  fusion_lance: {owner: commander, research: 3, window: passive, effect: dice(1)}
  interceptor_repair: {owner: commander, research: 2, window: timed, cost: [exhaust], effect: "recruit(interceptor, 1)"}
  council_lobby: {owner: commander, research: 3, window: timed, cost: [exhaust], effect: credit(2)}
  stealth_satellites: {owner: central, research: 1, window: after, cost: [exhaust], effect: save(3)}
  orbital_laser: {owner: central, research: 1, window: before, cost: [exhaust], effect: hit(1)}
  targeting_net: {owner: central, research: 2, window: passive, effect: dice(1)}
  hyperwave_relay: {owner: central, research: 2, window: timed, cost: [exhaust], effect: "peek, ufo(orbit, -1)"}
  emp_burst: {owner: central, research: 3, window: timed, cost: [exhaust, satellite], effect: "ufo(pick, -1)"}
  broadcast: {owner: central, research: 3, window: timed, cost: [exhaust, satellite], effect: "panic(pick, -1)"}
  early_warning: {owner: central, research: 2, window: timed, cost: [exhaust, satellite], effect: cancel}
  alien_construction: {owner: scientist, research: 1, window: before, cost: [exhaust], effect: hit(1)}
  xenobiology: {owner: scientist, research: 1, window: after, cost: [exhaust], effect: reroll}
  containment: {owner: scientist, research: 1, window: after, cost: [exhaust], effect: realien}
  supercomputer: {owner: scientist, research: 2, window: passive, effect: dice(1)}
  elerium: {owner: scientist, research: 2, window: timed, cost: [exhaust, salvage], effect: credit(3)}
  foundry: {owner: scientist, research: 2, window: timed, cost: [exhaust, scientist, salvage], effect: damage(-1)}
  wreck_recovery: {owner: scientist, research: 1, window: timed, cost: [exhaust, scientist], effect: salvage(2)}
  revive: {owner: squad, research: 1, window: after, cost: [exhaust], effect: save(1)}
  scope: {owner: squad, research: 1, window: after, cost: [exhaust], effect: reroll}
  carapace: {owner: squad, research: 2, window: after, cost: [exhaust], effect: realien}
  alloy_cannon: {owner: squad, research: 2, window: before, cost: [exhaust], effect: dice(2)}
  plasma_rifle: {owner: squad, research: 3, window: passive, effect: dice(1)}
  blaster: {owner: squad, research: 3, window: before, cost: [exhaust, salvage], effect: hit(2)}
  ghost_armour: {owner: squad, research: 1, window: before, cost: [exhaust], effect: threat(-2)}

# The crisis deck. There is one copy of a card unless it says otherwise.
version: 1
crises:
  border_riots: {effect: "panic(north_america, +1)"}
  general_strike: {effect: "panic(south_america, +1)"}
  bank_run: {effect: "panic(europe, +1)"}
  mass_exodus: {effect: "panic(africa, +1)"}
  blackout: {effect: "panic(asia, +1)"}
  bushfires: {effect: "panic(australia, +1)"}
  prairie_lights: {effect: "ufo(north_america, +1)"}
  jungle_landing: {effect: "ufo(south_america, +1)"}
  alpine_contact: {effect: "ufo(europe, +1)"}
  desert_signal: {effect: "ufo(africa, +1)"}
  steppe_sighting: {effect: "ufo(asia, +1)"}
  outback_crater: {effect: "ufo(australia, +1)"}
  mass_hysteria: {copies: 2, effect: "panic(high, +1)"}
  darkened_skies: {copies: 2, effect: "panic(swarm, +1)"}
  second_fleet: {copies: 2, effect: "ufo(orbit, +2)"}
  sabotage: {copies: 2, effect: damage(1)}
  intruder: {copies: 2, effect: enemy}
  dogfight: {copies: 2, effect: "lose(interceptor, 1)"}
  ambush: {copies: 2, effect: "lose(soldier, 1)"}
  lab_accident: {copies: 2, effect: "lose(scientist, 2)"}
  jamming: {copies: 2, effect: "lose(satellite, 2)"}
  embezzlement: {copies: 2, effect: fund(-2)}

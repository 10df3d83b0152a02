# The invasion plans. `critical` happens at each red space of the damage track.
# A new UFO picks its zone by weight: 2 for a continent, and 3 for orbit, unless the plan says otherwise.
# `every_round` and `even_rounds` change the numbers of ufos, enemies and crises that the app sends.
version: 1
plans:
  occupation:
    enemies: {sectoid: 7, floater: 7, muton: 7, chryssalid: 4, muton_elite: 3}
    weights: {hq: 3}
    critical: panic(hq, +2)
    final: [PFt need 3, enemy, CTf need 2 fear]
  infiltration:
    enemies: {sectoid: 7, thin_man: 7, chryssalid: 7, sectoid_commander: 4, ethereal: 3}
    every_round: {crises: +1, ufos: -1}
    critical: panic(high, +1), fund(-2)
    final: [PCt burst, enemy, TCp need 2 fear]
  domination:
    enemies: {sectoid: 7, muton: 7, sectoid_commander: 7, muton_elite: 4, sectopod: 3}
    critical: lose(soldier, 1), panic(hq, +1)
    final: [enemy, FTc need 2 armour, CPf need 3 fear]
  onslaught:
    enemies: {floater: 7, sectoid: 7, chryssalid: 7, muton: 4, sectopod: 3}
    even_rounds: {enemies: +1, ufos: -1}
    critical: ufo(hq, +2)
    final: [enemy, enemy, FPct need 4]
  misdirection:
    enemies: {floater: 7, thin_man: 7, sectoid: 7, sectoid_commander: 4, ethereal: 3}
    weights: {orbit: 6}
    critical: ufo(orbit, +2)
    final: [PTf need 2 fear, enemy, CFp burst]

# Icons are p(ositioning), c(ritical), f(irepower) and t(eamwork). A capital letter is gold.
# `survive` happens when the enemy is left alive in the base, after its damage.
version: 1
enemies:
  sectoid: {health: 1, icons: Pt}
  floater: {health: 1, icons: Cf}
  thin_man: {health: 1, icons: Tc, survive: "panic(hq, +1)"}
  muton: {health: 2, icons: Ftp}
  chryssalid: {health: 2, icons: Pf, survive: damage(1)}
  sectoid_commander: {health: 2, icons: PcT, traits: [fear]}
  muton_elite: {health: 3, icons: FPt}
  ethereal: {health: 3, icons: CTp, traits: [fear]}
  sectopod: {health: 3, icons: FCt, traits: [armour]}

# Each mission has three tasks. A task is `enemy`, or its icons and then any traits.
version: 1
missions:
  downed_scout: {tasks: [Pt, enemy, c], rewards: "panic(north_america, -2), fund(2)"}
  city_siege: {tasks: [enemy, Ft, enemy], rewards: "panic(north_america, -2), elite"}
  river_wreck: {tasks: [Tc, p, enemy], rewards: "panic(south_america, -2), salvage(2)"}
  hidden_beacon: {tasks: [enemy, enemy, Cf], rewards: "panic(south_america, -2), ufo(pick, -1), ufo(pick, -1)"}
  stolen_notes: {tasks: [Cp, t, enemy], rewards: "panic(europe, -2), progress(2)"}
  supply_convoy: {tasks: [enemy, Pf, enemy], rewards: "panic(europe, -2), damage(-2)"}
  prison_break: {tasks: [f, Tp, enemy], rewards: "panic(africa, -2), recruit(soldier, 2)"}
  mine_assault: {tasks: [enemy, enemy, enemy], rewards: "panic(africa, -2), fund(4)"}
  lost_airfield: {tasks: [Fc, enemy, t], rewards: "panic(asia, -2), recruit(interceptor, 2)"}
  summit_rescue: {tasks: [enemy, Ct, enemy], rewards: "panic(asia, -2), panic(pick, -2)"}
  reef_salvage: {tasks: [p, Fc, Tf], rewards: "panic(australia, -2), salvage(1)"}
  relay_tower: {tasks: [enemy, Pc, enemy], rewards: "panic(australia, -2), ufo(orbit, -3)"}

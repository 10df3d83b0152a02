# The endurance deck. `cost` is exhausted to equip or play a card, and `fire` to attack with it.
# Effects are listed under their trigger: always, on, end, action, free, react or now.
version: 1
weapons:
  pistol: {copies: 6, cost: 0, fire: 0, range: 4, keywords: [backup], roll: 1}
  pulse_rifle: {copies: 5, cost: 2, fire: 1, keywords: [full_auto], grenade_range: 8}
  smartgun: {copies: 2, cost: 3, fire: 3, keywords: [full_auto, bulky], dice: 2}
  incinerator: {copies: 2, cost: 3, fire: 3, range: 3, keywords: [close, cumbersome, area]}
  shotgun: {copies: 2, cost: 1, fire: 1, range: 2, keywords: [backup, close], hits: 2}
  grenade: {copies: 3, cost: 1, fire: 1, range: 4, keywords: [backup, grenade, cumbersome, area, spend]}
equipment:
  armour: {copies: 3, cost: 2, always: "mod(defence, +1)"}
  helmet: {copies: 3, cost: 1, always: reroll(death)}
  welder: {copies: 2, cost: 1, always: "mod(tech, +2)"}
  scanner: {copies: 2, cost: 1, "on": peek(2)}
  medkit: {copies: 2, cost: 1, action: "stand, spend"}
events:
  second_wind: {copies: 3, cost: 0, free: recycle(3)}
  double_time: {copies: 3, cost: 1, free: grant(move)}
  open_up: {copies: 2, cost: 1, free: grant(attack)}
  steady: {copies: 3, cost: 1, free: dial(+3)}
  weld_shut: {copies: 2, cost: 1, free: seal}
  pep_talk: {copies: 2, cost: 2, action: all dial(+2)}
  scavenge: {copies: 1, cost: 0, action: salvage(3)}
  duck: {copies: 2, cost: 1, react: "mod(defence, +3)"}
  point_blank: {copies: 2, cost: 2, react: hit(2)}
hazards:
  despair: {copies: 2, now: discard(2)}
  jam: {copies: 2, now: dial(-3)}
  panic: {copies: 2, now: "mod(defence, -2), mod(speed, -1)"}
  spill: {copies: 1, now: exhaust(4)}
  noise: {copies: 1, now: spawn(1)}

# Ammo rolls its dice for each charge spent. A weapon's `hit` needs at least one hit.
version: 1
characters:
  pilot: {always: "mod(opportunity, -1)"}
  medic: {always: "mod(recover, 1)"}
  engineer: {always: "mod(upgrade, 1)"}
  captain: {always: "mod(fight, 1)"}
items:
  sensor_ammo: {use: ammo, material: electronic, charges: 6, copies: 1, dice: 2, hit: reveal}
  tracer_ammo: {use: ammo, material: chemical, charges: 6, copies: 1, dice: 2, hit: light(target)}
  shock_ammo: {use: ammo, material: mechanical, charges: 6, copies: 1, dice: 2, hit: stun}
  wrench: {use: melee, material: mechanical, charges: 3, copies: 2, dice: 4}
  armour: {use: armour, material: mechanical, charges: 5, copies: 2}
  medkit: {use: free, material: chemical, charges: 2, copies: 2, effect: life(4)}
  sedative: {use: free, material: chemical, charges: 2, copies: 2, effect: self_control(4)}
  flare: {use: free, material: chemical, charges: 2, copies: 2, effect: light(near)}
  stim: {use: free, material: chemical, charges: 2, copies: 2, effect: adrenaline(2)}
  scanner: {use: free, material: electronic, charges: 3, copies: 2, effect: scan}
  mapper: {use: free, material: electronic, charges: 2, copies: 2, effect: guide}
  mine: {use: free, material: mechanical, charges: 2, copies: 2, effect: mine}

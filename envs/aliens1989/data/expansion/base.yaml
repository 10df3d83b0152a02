# The cards, tables and numbers of the Expansion and of the optional rules.
version: 1

newcomers:  # as in the characters file
  spunkmeyer: {actions: 2, melee: 0, skill: -1, top: pistol, bottom: rifle, points: 2}
  ferro:      {actions: 2, melee: 0, skill: -1, top: pistol, bottom: rifle, points: 2}
  bishop:     {actions: 2, melee: 1, points: 2, torch: false}
burkes_weapon: rifle  # in the lair, if his card has none

# Attacks have one letter for each roll plus Melee, from 0 to 9 or more.
facehugger:
  attack: "AAAAACCCLL"  # A attached, C in combat, L it loses
  penalty: 3            # on shots at it
queen:                  # D dead, I incapacitated, W wounded, . no effect
  actions: 3
  safe_hits: 5          # each hit after these kills her on a 0
  guards: 2
  ram:   "IIIWWWW..."
  tooth: "DDDIIWW..."
  tail:  "DDIIWWW..."
  claw:  "DIIWWW...."

room_cards: {alien: 3, facehugger: 1, empty: 1}  # and always the Queen
sentry_cards: {alien: 7, empty: 3}
# For each roll from 0 to 9, the Aliens in each of that turn's waves.
wave_sizes: [3, 2, 0, 0, 0, 0, 0, 0, 0, 0]
waves: 3

reactor_damage: {flame: 0, shotgun: 1, rifle: 1, machine_gun: 2, pistol: 0}  # for each shot
critical_damage: 40  # the countdown begins here

shots_per_load: {flame: 16, shotgun: 8, rifle: 16, machine_gun: 26, pistol: 13}
launcher_grenades: 4
sentry_gun_shots: 60
apc_turn: 20  # the APC comes a roll of turns after this one

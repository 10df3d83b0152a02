# The combat tables.
version: 1

# A row for each Action of aim, and a column for ranges 1, 2, 3-4, 5-6 and 7 or more.
# A shot kills on a roll of the number or less, and `-` cannot hit.
weapons:
  flame:       ["8 6 4 - -", "14 13 9 - -", "15 14 10 - -"]
  shotgun:     ["8 6 2 1 0", "13 9 8 6 4", "14 10 9 7 5"]
  rifle:       ["9 7 4 3 1", "14 11 9 7 6", "15 12 10 8 7"]
  machine_gun: ["6 5 4 3 2", "11 9 9 8 7"]
  pistol:      ["3 1 0 - -", "5 3 1 0 -", "6 4 2 1 0"]
wounded_penalty: 3
shared_square_penalty: 5
alien_actions: 4
most_aliens: 21

# The rest have one letter for each roll from 0 to 9 or more, and `.` for no effect.
# D dead, I incapacitated, W wounded.
acid: "DIWW......"
grenade:  # by range from the blast, from 0 up
  - "DDDDDDDDDD"
  - "DDDDDDIIII"
  - "DDIIIWWW.."
  - "IWWW......"
  - "IWWW......"
  - "W........."
  - "W........."
  - "W........."
  - "W........."

# Roll plus Melee. I and W also grab. G grabbed, C in combat, L the Alien loses.
alien_attack: "DIIWWGGCCL"

# The Queen's tactic by roll: C charge, A attack, M melee.
queen_tactic: "CCCAAAAMMM"
# G grab, S stun, C claw, T tooth, L tail.
powerloader:
  sweep:  {charge: "GGSSSSS.CT", attack: "GGSSSS.CTL", melee: "GGSSSS...C"}
  defend: {charge: "SGGG......", attack: "SGG......C", melee: "SSGG......"}
  move:   {charge: "......CCTL", attack: "......CCTL", melee: ".......CCL"}
# Roll plus Melee.
queen_damage: {claw: "IWW.......", tooth: "DIWW......", tail: "DIWWW....."}

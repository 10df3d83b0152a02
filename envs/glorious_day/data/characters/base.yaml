# The seven character cards. Each side lists Speed, Aim, Tech, Defence and Melee.
# Abilities belong to the hero side, but Newt keeps hers. `gear` is taken at the start of a mission.
version: 1
characters:
  hicks:
    rank: 2
    hero: 4 7 5 6 2
    grunt: 4 6 4 5 2
    end: "reveal(equipment: recycle(2))"
    gear: pulse_rifle shotgun helmet armour
  ripley:
    rank: 0
    hero: 5 6 6 6 2
    grunt: 5 5 5 5 1
    always: reroll(defence)
    gear: pulse_rifle pistol medkit
  vasquez:
    rank: 1
    hero: 4 7 4 6 3
    grunt: 4 6 3 5 2
    "on": "reveal(weapon: dial(+1))"
    always: mod(smartgun, -1)
    gear: smartgun armour
  hudson:
    rank: 1
    hero: 4 6 7 6 2
    grunt: 4 5 6 5 1
    always: reroll(tech)
    gear: pulse_rifle grenade welder
  frost:
    rank: 1
    hero: 4 6 5 6 2
    grunt: 4 5 4 5 2
    always: mod(incinerator, -1)
    gear: incinerator pistol armour
  gorman:
    rank: 3
    hero: 4 5 5 5 1
    grunt: 4 4 4 5 1
    "on": "reveal(event: all dial(+1))"
    gear: pulse_rifle pistol scanner
  newt:
    rank: 0
    hero: 4 1 2 7 0
    grunt: 4 1 2 6 0
    always: mod(rest, +1)

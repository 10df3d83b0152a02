"""The cards of the ground, and of the counters that lie on it."""

from xenogym.envs.aliens1989.display import rule_text
from xenogym.envs.aliens1989.display.board_text import counters
from xenogym.envs.aliens1989.display.ground import WAY_OUT, terrain_key
from xenogym.envs.aliens1989.display.option_rules import option_rules
from xenogym.envs.aliens1989.model.components import Mission, Terrain
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.drawing.table import Card

# The name of each, how it looks, and its rule
TERRAIN = {
    Terrain.FLOOR: ("Floor", "grey", "A step in any of the eight directions takes 1 Action."),
    Terrain.WALL: ("Wall", "black", "It blocks steps, sight, acid and blasts."),
    Terrain.PILLAR: ("Pillar", "black, framed", "It blocks steps and sight."),
    Terrain.STAIRWELL: ("Stairwell", "~", "Marines cannot enter it, but can shoot across it."),
    Terrain.FURNITURE: ("Furniture", "brown, framed", "A step onto it takes 2 Actions."),
    Terrain.CORRIDOR: ("Corridor", "before the Door", "It is open to the squad from turn {turn}."),
    Terrain.DOOR: ("The Door", "D, or shut", "{door}"),
    Terrain.AIRLOCK: ("Airlock", "beyond the Door", rule_text.DUCTS),
    Terrain.BURKES_ROOM: (
        "Burke's room",
        "olive",
        "A gold Alien that appears here breaks into the Airlock {breaking} turns later.",
    ),
    Terrain.DUCT: ("Air duct", "one square wide", rule_text.DUCTS),
    Terrain.COMPASS: ("Compass square", "+", rule_text.COMPASS),
    Terrain.EXIT: ("Exit", "green", "A Marine who steps here is safe, with anyone he carries."),
    Terrain.ELEVATOR: ("Elevator", "green, or x if away", rule_text.ELEVATOR),
    Terrain.BLAZE: ("Blaze", "fire", "It shuts this corridor to everyone."),
}
PIECES = [
    Card(
        "key:marine",
        "Marine",
        "disc",
        text=[
            "A white ring marks the one who acts, a red cross a wound, and a thick red edge one "
            "who is grabbed. The incapacitated are grey, in small letters.",
            "A small grey disc is a body that is carried. Those who share a square are strips.",
        ],
        side="marines",
    ),
    Card(
        "key:alien",
        "Alien",
        "diamond",
        text=["It is hollow while stunned, and lies under a Marine whom it attacks."],
        side="aliens",
    ),
]
DROPS = "New Aliens appear on these squares, by a roll, and may then take a step and attack."


def key(known: Knowledge) -> list[Card]:
    present = set(known.grid.terrain)
    outlines = (
        "No Marine has a shot at a bright square. A dim one is under fire."
        if known.is_alien
        else "A walk to a bright square leaves Actions to spend. One to a dim square takes all."
    )
    return [
        *PIECES,
        Card("key:outline", "Outlines", "squares in reach", text=[outlines]),
        *[Card("drop", "Drop square", "dot", text=[DROPS])] * bool(known.map.drops),
        *_counters(known),
        *(_terrain(known, terrain) for terrain in Terrain if terrain in present),
    ]


def _terrain(known: Knowledge, terrain: Terrain) -> Card:
    variant, (title, look, rule) = known.variant, TERRAIN[terrain]
    door = rule_text.door(variant)
    text = [rule.format(turn=variant.starred_turn, breaking=variant.breaking_turns, door=door)]
    if variant.last_stand and terrain in WAY_OUT:
        text = ["There is no way out in this scenario, so the squad cannot come here."]
    if terrain is Terrain.STAIRWELL and known.map.is_lair:
        text.append("Aliens can climb across it.")
        text += [rule_text.waves(variant)] * (known.public.mission() is not Mission.RESCUE)
    return Card(terrain_key(terrain), title, look, text=text)


def _counters(known: Knowledge) -> list[Card]:
    variant, public, cards = known.variant, known.public, []
    letters = counters(known).values()
    if known.fogged and not known.is_alien:
        cards.append(Card("blip", "Blip", "?", text=[rule_text.FOG], side="aliens"))
    if public.grenades:
        text = ["It bursts after the Aliens next attack.", rule_text.grenades(variant)]
        cards.append(Card("grenade", "Armed grenade", "red, *", text=text))
    if public.fires:
        text = ["Nobody can enter it, and an Alien that drops here dies. It lasts one turn."]
        cards.append(Card("fire", "Fire", "orange", text=text))
    if "G" in letters:
        cards.append(Card("gun", "Sentry gun", "gun", text=[option_rules(variant)["Sentry guns"]]))
    if "$" in letters:
        text = [option_rules(variant)["The ammo bag" if variant.optional.ammo_bag else "The pouch"]]
        cards.append(Card("ammo", "Spare ammunition", "ammo", text=text))
    return cards


def rooms(known: Knowledge) -> list[Card]:
    lair, text = known.public.lair, [rule_text.rooms(known.variant)]
    entered = {visit.room: f"entered on turn {visit.turn}" for visit in lair.visits}
    if lair.queens_room is not None:
        entered[lair.queens_room.room] = "the Queen's room"
    return [
        Card(f"room:{room}", f"Room {room}", entered.get(room, "not yet entered"), text=text)
        for room in sorted(set(known.map.lair.room_at) - {0})
    ]

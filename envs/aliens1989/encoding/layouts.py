"""The context and the action features, which battles and the duel share."""

from typing import Final

from xenogym.envs.core.engine.layout import Layout

CONTEXT: Final = Layout()
IS_ALIEN: Final = CONTEXT.add("is_alien", "You play the Aliens.")
MAP: Final = CONTEXT.add("map", "Reactor Room, Operations, Last Stand or the duel.", shape=(4,))
DECISION: Final = CONTEXT.add(
    "decision", "Order, start, act, push, which Alien, Alien step or drop.", shape=(7,)
)
TURN: Final = CONTEXT.add("turn", "The turn of this battle.", high=50)
ACTIONS_LEFT: Final = CONTEXT.add("actions_left", "Left to the piece that is acting.", high=4)
WEAPON: Final = CONTEXT.add(
    "weapon", "Its flame, shotgun, rifle, machine gun or pistol.", shape=(5,)
)
ROLE: Final = CONTEXT.add(
    "role", "It is wounded, in combat, carrying, Newt, has a torch.", shape=(5,)
)
MELEE: Final = CONTEXT.add("melee", "Its Melee.", high=3)
TO_ACT: Final = CONTEXT.add("to_act", "Marines who will act after it this turn.", high=12)
SQUAD: Final = CONTEXT.add(
    "squad", "Marines active, wounded, incapacitated, in combat, grabbed, out, dead.", 13, (7,)
)
TO_EXIT: Final = CONTEXT.add("to_exit", "Steps left for the first and the last Marine.", 64, (2,))
ALIENS: Final = CONTEXT.add(
    "aliens", "Aliens known, those within reach of a Marine, blips.", 21, (3,)
)
READY: Final = CONTEXT.add("ready", "Aliens free to attack a Marine at their next move.", high=8)
FORMATION: Final = CONTEXT.add_fraction(
    "formation", "The squad's mean steps left (over 48) and the widest gap in it (over 24).", (2,)
)
AMBUSHED: Final = CONTEXT.add_fraction("ambushed", "Aliens due to appear on or beside the Marines.")
LYING: Final = CONTEXT.add("lying", "Marines waiting to be picked up.", high=4)
NEXT_DROP: Final = CONTEXT.add("next_drop", "Aliens that the chart brings next turn.", high=8)
DOOR: Final = CONTEXT.add("door", "The Door is sealed, open, shut or broken.", shape=(4,))
TIMERS: Final = CONTEXT.add(
    "timers", "Turns until the Door opens, it breaks, gold Aliens enter, steps resume.", 15, (4,)
)
DUCTS: Final = CONTEXT.add(
    "ducts", "The ducts are found; Newt is active; the way is lost.", shape=(3,)
)
OPTIONS: Final = CONTEXT.add("options", "Tournament, hive, fog of war, a campaign.", shape=(4,))
BONUS_BUGS: Final = CONTEXT.add("bonus_bugs", "The option of that name.", high=2)
DUEL: Final = CONTEXT.add(
    "duel", "Wounded, Airlock open, Queen stunned, off balance, about to be struck.", shape=(5,)
)
DUEL_PLACES: Final = CONTEXT.add(
    "duel_places", "Ripley's steps to the Airlock and the Queen.", 7, (2,)
)
DUEL_PENALTY: Final = CONTEXT.add("duel_penalty", "Added to her combat rolls.", high=9)
DUEL_MANOEUVRE: Final = CONTEXT.add(
    "duel_manoeuvre", "The Queen faces Sweep, Defend, Move.", shape=(3,)
)
DUEL_TACTIC: Final = CONTEXT.add("duel_tactic", "Your secret charge, attack or melee.", shape=(3,))

FEATURES: Final = Layout()
ENDS: Final = FEATURES.add("ends", "It ends the activation or the move, or declines.")
STEPS: Final = FEATURES.add("steps", "It is a step, a push or a retreat.")
FIGHTS: Final = FEATURES.add("fights", "Melee, a shot, the launcher or a hand grenade.", shape=(4,))
CHORE: Final = FEATURES.add("chore", "It cuts the Door, or hands over a body.", shape=(2,))
PICKS: Final = FEATURES.add("picks", "It picks a Marine, a square or an Alien.")
SPENDS: Final = FEATURES.add("spends", "The Actions that it takes.", high=3)
CHANCE: Final = FEATURES.add_fraction("chance", "Its chance to kill or to Stun.")
KILLS: Final = FEATURES.add("kills", "The Aliens that it would kill.", high=4)
TARGET: Final = FEATURES.add(
    "target", "The target has grabbed, is in combat, is stunned.", shape=(3,)
)
GAP: Final = FEATURES.add(
    "gap", "Actions between that Alien, or square, and a free Marine.", high=12
)
WORTH: Final = FEATURES.add_fraction(
    "worth", "Lives that it is expected to save, or for Aliens to take."
)
RISK: Final = FEATURES.add_fraction(
    "risk", "Lives that its acid, flame or blast is expected to cost."
)
PROGRESS: Final = FEATURES.add_fraction(
    "progress", "0.5 plus a quarter of the steps gained to the goal."
)
ESCAPES: Final = FEATURES.add("escapes", "It leaves the map.")
CROWDED: Final = FEATURES.add("crowded", "The square holds another Marine.")
THREATS: Final = FEATURES.add("threats", "Aliens that could reach only this square.", high=3)
SPLASHES: Final = FEATURES.add("splashes", "Aliens whose acid would reach the square.", high=3)
AMBUSH: Final = FEATURES.add_fraction(
    "ambush", "Four times the Aliens due to appear on or beside it."
)
AMBUSH_AHEAD: Final = FEATURES.add_fraction(
    "ambush_ahead", "The least `ambush` still in reach for a gain of 0, 1 and 2 steps.", (3,)
)
LEAD: Final = FEATURES.add("lead", "Steps by which it is ahead of the last Marine.", high=12)
LAG: Final = FEATURES.add("lag", "Steps by which it is behind the middle of the squad.", high=8)
APART: Final = FEATURES.add_fraction("apart", "A tenth of its distance from that middle.")
BODY: Final = FEATURES.add("body", "6 less the steps from it to a Marine to pick up.", high=6)
NEXT_SHOT: Final = FEATURES.add_fraction("next_shot", "The worth of the best shot left from there.")
EXPOSURE: Final = FEATURES.add_fraction(
    "exposure", "A quarter of the hits that an Alien there expects."
)
BESIDE: Final = FEATURES.add("beside", "Marines next to the square.", high=4)
LEAST_GAP: Final = FEATURES.add(
    "least_gap", "The least gap that the Alien can still reach.", high=12
)
COVER: Final = FEATURES.add_fraction("cover", "The least exposure within one move of a Marine.")
HIDING: Final = FEATURES.add(
    "hiding", "The least gap among the squares in reach where no Marine could shoot.", high=12
)
RESCUE: Final = FEATURES.add_fraction("rescue", "The least exposure of an attack still in reach.")
PACK: Final = FEATURES.add("pack", "Other Aliens within 3 squares.", high=4)
AHEAD: Final = FEATURES.add_fraction(
    "ahead", "0.5 plus its lead over the first Marine towards the exit, over 32."
)
SPEED: Final = FEATURES.add("speed", "The Actions of the Marine picked.", high=3)
FIREPOWER: Final = FEATURES.add_fraction(
    "firepower", "His chance to kill at range 3 with full aim."
)
MANOEUVRE: Final = FEATURES.add("manoeuvre", "Sweep, Defend or Open.", shape=(3,))
TACTIC: Final = FEATURES.add("tactic", "Charge, attack or melee.", shape=(3,))
TO_AIRLOCK: Final = FEATURES.add("to_airlock", "Ripley's steps to the Airlock after it.", high=7)
CAN_RETREAT: Final = FEATURES.add("can_retreat", "She would have room to retreat.")
TASK: Final = FEATURES.add(
    "task",
    "It aims, rearms, cocks or checks, readies a grenade, lights a fire, works on the Door,"
    " frees or equips another, leaves, runs or pulls up, seeks ammunition.",
    shape=(10,),
)
CREATURE: Final = FEATURES.add(
    "creature", "The target, or the mover, is a Facehugger, the Queen, asleep.", shape=(3,)
)
LAIR: Final = FEATURES.add("lair", "In the lair, the squad is on its way in, or out.", shape=(2,))
LAIR_SQUARE: Final = FEATURES.add(
    "lair_square",
    "The square is in an unentered room, in the Queen's reach, in the Elevator.",
    shape=(3,),
)

"""The context and the action features, which are the same in every mission."""

from typing import Final

from xenogym.envs.core.engine.layout import Layout

CONTEXT: Final = Layout()
IS_HIVE: Final = CONTEXT.add("is_hive", "You play the hive.")
GOAL: Final = CONTEXT.add("goal", "Newt, Escape, Survive, Rescue, Resupply or a bug hunt.", 1, (6,))
PROMPT: Final = CONTEXT.add("prompt", "What you are asked, in the order given above.", 1, (16,))
ROUND: Final = CONTEXT.add("round", "The round of this mission.", high=30)
ROUNDS_LEFT: Final = CONTEXT.add("rounds_left", "Counting this one.", high=30)
PLAYERS: Final = CONTEXT.add("players", "The starting number of players.", high=6)
OPTIONS: Final = CONTEXT.add("options", "There is a hive; it is a campaign.", 1, (2,))
MISSIONS_WON: Final = CONTEXT.add("missions_won", "In this campaign.", high=3)
PILES: Final = CONTEXT.add(
    "piles", "Cards in the deck, above the reshuffle card, exhausted, discarded, removed.", 60, (5,)
)
DECK_LOW: Final = CONTEXT.add("deck_low", "Cards by which the deck is under 12.", high=12)
HANDS: Final = CONTEXT.add("hands", "Cards in your hand, and in all hands.", 12, (2,))
THREAT: Final = CONTEXT.add("threat", "The level of the next tracker card; 0 if none.", high=3)
TRACKER_LEFT: Final = CONTEXT.add("tracker_left", "Cards in the tracker deck.", high=42)
AMMUNITION: Final = CONTEXT.add("ammunition", "Notches left to the sentry guns.", high=9)
WILL: Final = CONTEXT.add("will", "The hive's.", high=5)
SQUAD: Final = CONTEXT.add(
    "squad", "Characters standing, down, out, captive, dead, marked, still to activate.", 7, (7,)
)
DIALS: Final = CONTEXT.add("dials", "The sum of the dials of those who are standing.", high=70)
WANTED: Final = CONTEXT.add(
    "wanted", "Of those whom the mission is about: hidden, located, standing, out.", 4, (4,)
)
SEARCH: Final = CONTEXT.add("search", "Mission blips left, and crates still needed.", 4, (2,))
WAY: Final = CONTEXT.add_fraction(
    "way", "Steps left, over 80: the squad's mean, and the least for one who is wanted.", (2,)
)
SPREAD: Final = CONTEXT.add(
    "spread", "The most steps from anyone to their nearest friend.", high=12
)
ALIENS: Final = CONTEXT.add(
    "aliens", "Aliens in reach of somebody, farther off, and beside one who is down.", 16, (3,)
)
LARGEST: Final = CONTEXT.add("largest", "The largest swarm in reach.", high=7)
BLIPS: Final = CONTEXT.add("blips", "Blips within 7 steps, within 14, and farther.", 8, (3,))
ACTIONS: Final = CONTEXT.add("actions", "Actions, free moves and free attacks left.", 2, (3,))
ACTOR: Final = CONTEXT.add("actor", "Its dial, Speed, Tech, Defence and Melee.", 10, (5,))
ROLE: Final = CONTEXT.add("role", "It is a hero, Newt, wanted, has a main weapon.", 1, (4,))

FEATURES: Final = Layout()
KIND: Final = FEATURES.add(
    "kind",
    "Pass, move, fire, aim, rest, barricade a door or an entry, interact, use gear, use a card, "
    "unequip, pick, hold, hunt, redirect.",
    shape=(15,),
)
GAIN: Final = FEATURES.add("gain", "5 plus the steps gained towards the objective.", high=10)
TO_GOAL: Final = FEATURES.add("to_goal", "Steps from there to the objective.", high=24)
PACE: Final = FEATURES.add_fraction(
    "pace", "Half the moves a round that it takes to finish in time."
)
PLAN: Final = FEATURES.add("plan", "There is no hurry; it is time to leave.", 1, (2,))
LEAVES: Final = FEATURES.add("leaves", "It leaves by the exit.")
LEAD: Final = FEATURES.add("lead", "Steps ahead of the last of the party.", high=12)
APART: Final = FEATURES.add_fraction("apart", "Steps to the two nearest friends, over 12.")
TO_WARD: Final = FEATURES.add("to_ward", "Steps to one who is wanted and unarmed, if any.", high=12)
PRESSURE: Final = FEATURES.add_fraction("pressure", "Aliens expected to be within reach, over 12.")
FRONT: Final = FEATURES.add_fraction("front", "Those for which it would be the nearest, over 8.")
SUPPORT: Final = FEATURES.add_fraction("support", "Hits to expect from friends' fire, over 6.")
SENTRIES: Final = FEATURES.add("sentries", "Squares on the way that a sentry gun faces.", high=2)
CHANCE: Final = FEATURES.add_fraction("chance", "Of a hit, or of passing the Tech test.")
HITS: Final = FEATURES.add_fraction("hits", "Hits to expect, over 4. For the hive, on its Aliens.")
SIZE: Final = FEATURES.add("size", "The Aliens in the target, or being ordered.", high=8)
TARGET_STEPS: Final = FEATURES.add("target_steps", "From it to the nearest character.", high=16)
TARGET: Final = FEATURES.add(
    "target", "It can reach somebody, is beside one who is down, is a facehugger.", 1, (3,)
)
COST: Final = FEATURES.add("cost", "Cards exhausted.", high=4)
SPENDS: Final = FEATURES.add("spends", "The weapon is used up.")
RECYCLES: Final = FEATURES.add("recycles", "Cards put back under the deck.", high=4)
DRAWS: Final = FEATURES.add("draws", "Cards drawn.", high=2)
CLEARS: Final = FEATURES.add("clears", "It takes a barricade away, or the entry has one.")
BEHIND: Final = FEATURES.add("behind", "The door leads away from the objective.")
OBJECT: Final = FEATURES.add("object", "A mission blip, a crate or the computer.", 1, (3,))
CARD: Final = FEATURES.add(
    "card",
    "It is a main weapon, a Backup, equipment, a free event; it turns dials, changes stats, "
    "grants a move or an attack, seals, hits.",
    shape=(10,),
)
WHO: Final = FEATURES.add(
    "who", "The dial, Defence and rank of the one picked or hunted.", 10, (3,)
)
WHO_IS: Final = FEATURES.add("who_is", "That one is wanted, has a main weapon, is out.", 1, (3,))
CHOICE: Final = FEATURES.add("choice", "It plays Rescue, or Resupply.", 1, (2,))
ATTACKERS: Final = FEATURES.add("attackers", "Aliens that would attack.", high=8)
HARM: Final = FEATURES.add_fraction("harm", "Half the characters expected to fall.")
HARM_GAINED: Final = FEATURES.add_fraction("harm_gained", "0.5 plus what that gains over passing.")
EXPOSED: Final = FEATURES.add("exposed", "Aliens that would stop in sight.", high=8)
PACK: Final = FEATURES.add("pack", "Aliens within 10 steps of a character.", high=16)
DETOUR: Final = FEATURES.add("detour", "How far the entry lies off the squad's way.", high=24)

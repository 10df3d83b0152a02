"""The pieces that version 1 adds to the observation and to the action features."""

from typing import Final

from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.glorious_day.encoding import layouts
from xenogym.envs.glorious_day.encoding.layouts import EACH_CHARACTER, PLANE
from xenogym.envs.glorious_day.model.components import MOST_PLAYERS, NAMES

# The context

CONTEXT: Final = layouts.CONTEXT.next_version()
MORE_PROMPTS: Final = CONTEXT.add(
    "more_prompts",
    "What you are asked, if `prompt` has no column for it.",
    columns=[prompt.name.lower() for prompt in layouts.MORE_PROMPTS],
)
ALL_PROMPTS: Final = layouts.PROMPTS + layouts.MORE_PROMPTS
PROMPT_COLUMNS: Final = [
    piece.column(name) for piece in (layouts.PROMPT, MORE_PROMPTS) for name in piece.columns
]
OWN_HERO: Final = CONTEXT.add("own_hero", "Your hero, or both of them.", columns=NAMES)
ACTOR_IS: Final = CONTEXT.add("actor_is", "Who acts, fires or is being set up.", columns=NAMES)
VICTIM_IS: Final = CONTEXT.add("victim_is", "Who is being attacked.", columns=NAMES)

ATTACK: Final = CONTEXT.add(
    "attack",
    "The Aliens in the attack that is under way, and its victim's figures.",
    high=10,
    columns=("size", "defence", "melee"),
)
ATTACK_SIZE: Final = ATTACK.column("size")
VICTIM_DEFENCE: Final = ATTACK.column("defence")
VICTIM_MELEE: Final = ATTACK.column("melee")

STAKES: Final = CONTEXT.add(
    "stakes",
    "The attacker is a facehugger; its victim is wanted, a hero, or already marked.",
    columns=("facehugger", "wanted", "hero", "marked"),
)
BY_FACEHUGGER: Final = STAKES.column("facehugger")
VICTIM_IS_WANTED: Final = STAKES.column("wanted")
VICTIM_IS_HERO: Final = STAKES.column("hero")
VICTIM_IS_MARKED: Final = STAKES.column("marked")

FACEHUGGERS: Final = CONTEXT.add("facehuggers", "Facehuggers on the boards.", high=2, derived=True)

MISSION: Final = CONTEXT.add(
    "mission",
    "The goal is met; the exit is open; the computer has been used in this round.",
    columns=("goal_met", "exit_open", "computer_used"),
)
GOAL_MET: Final = MISSION.column("goal_met")
EXIT_OPEN: Final = MISSION.column("exit_open")
COMPUTER_USED: Final = MISSION.column("computer_used")

EXIT_WAIT: Final = CONTEXT.add("exit_wait", "Rounds until the exit opens.", high=12)

ALLOWANCE: Final = CONTEXT.add(
    "allowance",
    "What this prompt allows: steps, cards to recycle, grunts to order, or the blips' speed.",
    high=6,
)

HELD: Final = CONTEXT.add(
    "held",
    "The cards in your hand, by their use.",
    high=4,
    columns=("gear", "action", "free", "react"),
    derived=True,
)
HELD_GEAR: Final = HELD.column("gear")
HELD_ACTION: Final = HELD.column("action")
HELD_FREE: Final = HELD.column("free")
HELD_REACT: Final = HELD.column("react")

# The board

BOARD: Final = layouts.BOARD.next_version()
SIGNS: Final = BOARD.add(
    "signs",
    "Facehuggers; the attacker, or the figures that await the hive's order; mission blips that "
    "hold somebody; and crates.",
    shape=PLANE,
    planes=("facehuggers", "active", "located", "crates"),
    derived=True,
)
FACEHUGGER_AT: Final = SIGNS.plane("facehuggers")
ACTIVE_AT: Final = SIGNS.plane("active")
LOCATED_AT: Final = SIGNS.plane("located")
CRATE_AT: Final = SIGNS.plane("crates")

GUNS: Final = BOARD.add(
    "guns", "Each sentry gun: 1 to 4 for north, east, south, west.", 4, PLANE, derived=True
)
SEATS: Final = BOARD.add(
    "seats", "For each character, 1 plus its player's seat, or 0.", MOST_PLAYERS, EACH_CHARACTER
)

# The action features

FEATURES: Final = layouts.FEATURES.next_version()
USUAL: Final = FEATURES.add(
    "usual", "The safest victim, the costliest discard, the same swarm again, or the fixed set-up."
)
FALLS: Final = FEATURES.add_fraction(
    "falls", "The chance that the victim falls to the Aliens that there are, after this card."
)

EFFECT: Final = FEATURES.add(
    "effect",
    "What the card adds to the dial, to Defence and to other figures, its hits, the actions that "
    "it grants, and the sum of its drawbacks.",
    high=6,
    columns=("dial", "defence", "figures", "hits", "actions", "drawbacks"),
)
ADDS_DIAL: Final = EFFECT.column("dial")
ADDS_DEFENCE: Final = EFFECT.column("defence")
ADDS_FIGURES: Final = EFFECT.column("figures")
DEALS_HITS: Final = EFFECT.column("hits")
ADDS_ACTIONS: Final = EFFECT.column("actions")
DRAWBACKS: Final = EFFECT.column("drawbacks")

TRAIT: Final = FEATURES.add(
    "trait",
    "More about the card. At Bearer, `effect`, `trait` and `firepower` describe the gear.",
    columns=("everyone", "react", "reroll", "stand", "peek", "cumbersome"),
)
FOR_EVERYONE: Final = TRAIT.column("everyone")
IS_REACTION: Final = TRAIT.column("react")
REROLLS: Final = TRAIT.column("reroll")
STANDS: Final = TRAIT.column("stand")
PEEKS: Final = TRAIT.column("peek")
IS_CUMBERSOME: Final = TRAIT.column("cumbersome")

FIREPOWER: Final = FEATURES.add_fraction(
    "firepower", "A weapon's hits to expect on a swarm of 3 with the dial on 6, over 3."
)

SITE: Final = FEATURES.add(
    "site",
    "At set-up: steps from the square, or a board's nearest, to the squad's objective and to the "
    "nearest entry, and the squares that a gun would face.",
    high=48,
    columns=("to_goal", "to_entry", "arc"),
)
SITE_TO_GOAL: Final = SITE.column("to_goal")
SITE_TO_ENTRY: Final = SITE.column("to_entry")
SITE_ARC: Final = SITE.column("arc")

IN_THE_ARC: Final = FEATURES.add("in_the_arc", "At set-up: characters whom a gun would face.", 7)


def more_cards(kinds: int) -> Layout:
    """What follows the board, in every version, if a deck has more kinds than the board shows."""
    layout = Layout()
    if kinds:
        hands = [f"marine_{seat}" for seat in range(MOST_PLAYERS)]
        about = "The further kinds of card that each character, each hand and the discards hold."
        layout.add("more_cards", about, 8, planes=[*NAMES, *hands, "discards"], rows=kinds)
    return layout

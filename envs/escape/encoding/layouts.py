"""The names, sizes and meanings of the pieces of the observation and of the action features."""

from collections.abc import Iterable
from enum import Enum
from typing import Final, final

from mypy_extensions import i32

from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.escape.encoding.zone_planes import MOST_POD_STEPS, ZonePlanes
from xenogym.envs.escape.model.components import CHARACTERS, COMBINED_CREW, ITEMS, MAX_PLAYERS
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.rules.public import Prompt

PROMPTS: Final[list[Prompt]] = list(Prompt)
LONG_WAY: Final = 20.0  # the steps to a pod that are observed as 1
FULL_HAND: Final = 4.0  # the items that are observed as 1


def _names(members: Iterable[Enum]) -> list[str]:
    return [member.name.lower() for member in members]


# The context

CONTEXT: Final = Layout()
HUMAN: Final = CONTEXT.add("human", "You are human now.")
ABOARD: Final = CONTEXT.add("aboard", "You are still in play.")
INFECTED: Final = CONTEXT.add("infected", "You began as a human and are now an alien.")
CHARACTER: Final = CONTEXT.add(
    "character", "Your character, where powers apply.", columns=_names(COMBINED_CREW)
)
POWER_SPENT: Final = CONTEXT.add("power_spent", "You have used your once-a-game power.")
RANGE: Final = CONTEXT.add("range", "The steps in your normal move.", high=3)
HAND: Final = CONTEXT.add("hand", "Your items.", high=3, columns=_names(ITEMS))
ROOM_IN_HAND: Final = CONTEXT.add("room_in_hand", "How many more items you may keep.", high=4)
PHASE: Final = CONTEXT.add(
    "phase", "What you must decide. All are 0 while you wait.", columns=_names(PROMPTS)
)
CARD_DUE: Final = CONTEXT.add("card_due", "Passing will draw a sector card.")
CARD: Final = CONTEXT.add(
    "card",
    "The sector card that you have just drawn.",
    columns=("own_noise", "any_noise", "silence"),
)
OWN_NOISE: Final = CARD.column("own_noise")
ANY_NOISE: Final = CARD.column("any_noise")
SILENCE: Final = CARD.column("silence")
ROUND: Final = CONTEXT.add("round", "The number of this round.", high=40)
ROUNDS_LEFT: Final = CONTEXT.add("rounds_left", "Rounds after this one.", high=40)
OWN_POD_STEPS: Final = CONTEXT.add(
    "own_pod_steps", "Your steps to an open pod.", high=20, derived=True
)
OWN_THREAT: Final = CONTEXT.add_fraction(
    "own_threat", "Aliens expected within reach of you.", derived=True
)
OWN_KILLS: Final = CONTEXT.add("own_kills", "Players that you have killed.", high=8)
RIVAL_KILLS: Final = CONTEXT.add(
    "rival_kills", "The most kills by another seat.", high=8, derived=True
)
KILLS_TO_WIN: Final = CONTEXT.add(
    "kills_to_win", "Kills that you still need in the arena.", high=16
)
SEEMS_HUMAN: Final = CONTEXT.add_fraction(
    "seems_human", "An onlooker's chance that you are human.", derived=True
)
EXPOSURE: Final = CONTEXT.add_fraction(
    "exposure", "The public chance of your true sector and role.", derived=True
)
OTHERS_ABOARD: Final = CONTEXT.add(
    "others_aboard",
    "The other players in play.",
    high=8,
    columns=("humans", "aliens", "fed_aliens"),
    derived=["fed_aliens"],
)
OTHER_HUMANS: Final = OTHERS_ABOARD.column("humans")
OTHER_ALIENS: Final = OTHERS_ABOARD.column("aliens")
OTHER_FED_ALIENS: Final = OTHERS_ABOARD.column("fed_aliens")
HUMANS_TO_GO: Final = CONTEXT.add_fraction(
    "humans_to_go",
    "Steps to a pod expected of the other humans, over 20.",
    columns=("nearest", "farthest"),
    derived=True,
)
NEAREST_TO_GO: Final = HUMANS_TO_GO.column("nearest")
FARTHEST_TO_GO: Final = HUMANS_TO_GO.column("farthest")
ESCAPED: Final = CONTEXT.add("escaped", "Humans that have escaped.", high=8)
OPEN_PODS: Final = CONTEXT.add("open_pods", "Pods still open.", high=8, derived=True)
POD_CARDS: Final = CONTEXT.add("pod_cards", "The pod cards left.", high=6, columns=("green", "red"))
GREENS: Final = POD_CARDS.column("green")
REDS: Final = POD_CARDS.column("red")
SECTOR_CARDS: Final = CONTEXT.add("sector_cards", "Cards left in the sector deck.", high=50)
SILENCES: Final = CONTEXT.add("silences", "Silences heard since that deck was shuffled.", high=10)
ITEM_CARDS: Final = CONTEXT.add("item_cards", "Cards left in the item deck.", high=24)
SEEN_DISCARDS: Final = CONTEXT.add(
    "seen_discards", "Items that you know to be in the discards.", high=3, columns=_names(ITEMS)
)
PLAYERS: Final = CONTEXT.add("players", "The number of seats.", high=MAX_PLAYERS)
SCENARIO: Final = CONTEXT.add(
    "scenario", "The rules in force.", columns=("race", "feeding", "powers", "infection", "arena")
)
RACE: Final = SCENARIO.column("race")
FEEDING: Final = SCENARIO.column("feeding")
POWERS: Final = SCENARIO.column("powers")
INFECTION: Final = SCENARIO.column("infection")
ARENA: Final = SCENARIO.column("arena")

CONTEXT_V1: Final = CONTEXT.next_version()
TELEPORTS: Final = CONTEXT_V1.add(
    "teleports", "How often your cards and your power can still teleport you.", high=4
)
THIS_TURN: Final = CONTEXT_V1.add(
    "this_turn",
    "What you have done so far in your turn.",
    columns=("moved", "attacked", "began_on_start"),
)
MOVED: Final = THIS_TURN.column("moved")
ATTACKED: Final = THIS_TURN.column("attacked")
BEGAN_ON_START: Final = THIS_TURN.column("began_on_start")
SHOWN: Final = CONTEXT_V1.add(
    "shown", "What the others have proof of about you.", columns=("role", "character")
)
ROLE_SHOWN: Final = SHOWN.column("role")
CHARACTER_SHOWN: Final = SHOWN.column("character")
HUMANS_AFTER_YOU: Final = CONTEXT_V1.add_fraction(
    "humans_after_you",
    "The share of the other humans expected to play after you in each round.",
    derived=True,
)
HUMAN_ITEMS: Final = CONTEXT_V1.add_fraction(
    "human_items", "Items expected in the hand of each other human, over 4.", derived=True
)

# The board


@final
class BoardLayout:
    """The pieces whose size depends on the zone and the seats. Other seats follow in turn order."""

    def __init__(self, variant: Variant) -> None:
        self.layout = layout = Layout()
        plane = (variant.zone.height, variant.zone.width)
        self.zone = ZonePlanes(variant)  # the first three pieces, as one run of bytes
        self.terrain = layout.add(
            "terrain", "The kind of each sector.", shape=plane, planes=_names(Terrain)
        )
        self.pods = layout.add("open_pod_map", "The pods still open.", shape=plane)
        self.pod_steps = layout.add(
            "pod_steps", "Steps to an open pod.", MOST_POD_STEPS, plane, derived=True
        )
        self.own_sector = layout.add("position", "Where you are.", shape=plane)
        self.humans = layout.add_fraction(
            "humans", "Other humans expected here (root).", plane, derived=True
        )
        self.aliens = layout.add_fraction(
            "aliens", "Other aliens expected here (root).", plane, derived=True
        )
        self.threat = layout.add_fraction(
            "threat", "Aliens expected within one move (root).", plane, derived=True
        )
        self.own_belief = layout.add_fraction(
            "own_belief", "Where onlookers place you (root).", plane, derived=True
        )

        others = (variant.players - 1,)
        self.beliefs = layout.add_fraction(
            "beliefs", "Where each other seat may be (root).", others + plane, derived=True
        )
        self.last_heard = layout.add(
            "last_heard", "Where each last made a noise or attacked.", shape=others + plane
        )
        self.heard_age = layout.add(
            "heard_age", "Rounds since then, plus one; 0 if never.", 10, others
        )
        status = layout.add(
            "status",
            "How each other seat stands.",
            rows=variant.players - 1,
            columns=("aboard", "escaped", "infected", "fed", "has_turn"),
        )
        self.aboard = status.column("aboard")
        self.escaped = status.column("escaped")
        self.infected = status.column("infected")
        self.fed = status.column("fed")
        self.has_turn = status.column("has_turn")
        self.human_chance = layout.add_fraction(
            "human_chance", "The chance that each is human.", others, derived=True
        )
        shown = layout.add(
            "shown_character",
            "The character that each has shown.",
            rows=variant.players - 1,
            columns=_names(CHARACTERS),
        )
        self.shown_character = [shown.column(name) for name in shown.columns]  # as CHARACTERS
        self.items = layout.add("items", "How many items each holds.", 8, others)
        self.kills = layout.add("kills", "How many players each has killed.", 16, others)
        turn = layout.add(
            "last_turn",
            "What each declared in its last turn.",
            rows=variant.players - 1,
            columns=("no_draw", "silence", "noise", "attacked"),
        )
        self.drew_no_card = turn.column("no_draw")
        self.kept_silence = turn.column("silence")
        self.made_noise = turn.column("noise")
        self.attacked = turn.column("attacked")
        # The size of the run from `humans` to here, which is kept from decision to decision.
        self.about_others = i32(layout.size - self.humans.offset)


# The features of one action

_DISCARDS: Final = [f"discard_{name}" for name in _names(ITEMS)]

FEATURES: Final = Layout()
BUTTON: Final = FEATURES.add(
    "button",
    "Which action it is, among the ids 0 to 10.",
    columns=["pass", "attack", "sedate", "teleport", "spotlight", *_DISCARDS],
)
REVEALS: Final = FEATURES.add("reveals", "It makes a seat show its character.")
DOUBT: Final = FEATURES.add_fraction("doubt", "How unsure that seat's role is.")
MOVES: Final = FEATURES.add("moves", "It moves you.")
NAMES: Final = FEATURES.add("names", "It names a sector for a noise or a Spotlight.")
STEPS: Final = FEATURES.add("steps", "Steps from you to the sector that it concerns.", high=8)
ADRENALINE: Final = FEATURES.add("adrenaline", "The move spends Adrenaline.")
DANGEROUS: Final = FEATURES.add("dangerous", "The sector is dangerous.")
OPEN_POD: Final = FEATURES.add("open_pod", "It is an open pod.")
POD_STEPS: Final = FEATURES.add("pod_steps", "Steps from it to an open pod.", high=16)
POD_GAIN: Final = FEATURES.add("pod_gain", "The steps gained towards a pod, plus 3.", high=6)
ROUTE_GAIN: Final = FEATURES.add_fraction(
    "route_gain", "0.5 plus the gain on the quietest route to the most promising pod, over 6."
)
TOO_LATE: Final = FEATURES.add("too_late", "No pod can be reached from it in time.")
PREY: Final = FEATURES.add_fraction("prey", "Humans (in the arena, rivals) expected on it (root).")
ALIENS: Final = FEATURES.add_fraction("aliens", "Other aliens expected on it (root).")
PREY_AROUND: Final = FEATURES.add_fraction("prey_around", "Prey expected next to it (root).")
THREAT: Final = FEATURES.add_fraction("threat", "Aliens expected within one move of it (root).")
PREY_IN_REACH: Final = FEATURES.add_fraction(
    "prey_in_reach", "Prey expected within your reach from it next turn (root)."
)
NEXT_STRIKE: Final = FEATURES.add_fraction(
    "next_strike", "The most prey expected on one sector in that reach (root)."
)
PREY_PROXIMITY: Final = FEATURES.add_fraction("prey_scent", "How close it is to the prey (root).")
ALIEN_PROXIMITY: Final = FEATURES.add_fraction(
    "alien_scent", "How close it is to other aliens (root)."
)
SUSPECTED: Final = FEATURES.add_fraction(
    "suspected", "The public chance that you are on it (root)."
)
HUMAN_TRAIL: Final = FEATURES.add_fraction(
    "human_trail", "The public chance that you are on it, if you are human (root)."
)
GIVEN_AWAY: Final = FEATURES.add_fraction(
    "given_away", "`suspected`, once others know whether you drew a card (root)."
)
OBVIOUS: Final = FEATURES.add_fraction(
    "obvious", "`given_away` before its root, as a share of the highest for any sector."
)
WAYS_ON: Final = FEATURES.add(
    "ways_on", "The sectors next to it.", high=6, columns=("safe", "dangerous")
)
SAFE_WAYS_ON: Final = WAYS_ON.column("safe")
DANGEROUS_WAYS_ON: Final = WAYS_ON.column("dangerous")
STRAGGLER: Final = FEATURES.add_fraction(
    "straggler", "The chance that the human farthest from a pod is on it (root)."
)
STRAGGLER_PROXIMITY: Final = FEATURES.add_fraction(
    "straggler_scent", "How close it is to that human (root)."
)
TO_GOAL: Final = FEATURES.add_fraction(
    "to_goal", "Steps from it to that human's nearest pod, over 20."
)

FEATURES_V1: Final = FEATURES.next_version()
ITEMS_THERE: Final = FEATURES_V1.add_fraction(
    "human_items",
    "Items expected in the hand of a human who is on it, over 4. Any may be the Defence.",
)

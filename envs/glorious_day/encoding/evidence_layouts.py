"""What each number means in the pieces that only `raw` has."""

from typing import Final, final

from xenogym.envs.core.engine.layout import Layout
from xenogym.envs.glorious_day.encoding import layouts_v1
from xenogym.envs.glorious_day.encoding.layouts import EACH_CHARACTER
from xenogym.envs.glorious_day.model import components as box
from xenogym.envs.glorious_day.model.variant import Variant

EVIDENCE: Final = Layout()

# The pieces on the boards. Each row begins with a square.

PLACE: Final = ("column", "row")
HOSTILES: Final = EVIDENCE.add(
    "hostiles",
    "Each Alien and blip, the oldest first, with its size if you know it. One that is `due` is "
    "still to move in this phase, one that is `active` attacks or awaits the hive's order, and "
    "one that is `hit` has just been hit by Full Auto.",
    high=box.SIDE,
    shape=(box.MOST_FIGURES,),
    columns=(*PLACE, "size", "blip", "facehugger", "due", "active", "hit"),
)
ENTRIES: Final = EVIDENCE.add(
    "entries",
    "The spawn points A to D, and then the tunnels.",
    high=box.SIDE,
    shape=(box.SPAWN_POINTS + box.MOST_TUNNELS,),
    columns=(*PLACE, "barricaded"),
)
BARRED_DOORS: Final = EVIDENCE.add(
    "barred_doors",
    "Each barricaded door, which lies east of its square or else south of it.",
    high=box.SIDE,
    shape=(box.BARRICADES,),
    columns=(*PLACE, "south"),
)
MISSION_BLIPS: Final = EVIDENCE.add(
    "mission_blips",
    "Those that are left, in the order of their action ids.",
    high=box.SIDE,
    shape=(box.MISSION_BLIPS,),
    columns=(*PLACE, "located"),
)
CRATES: Final = EVIDENCE.add("crates", "The shut crates.", box.SIDE, (box.CRATES,), columns=PLACE)
SENTRY_GUNS: Final = EVIDENCE.add(
    "sentry_guns",
    "Each gun, which faces 1 to 4 for north, east, south, west.",
    high=box.SIDE,
    shape=(box.MOST_SENTRIES,),
    columns=(*PLACE, "facing"),
)
SITES: Final = EVIDENCE.add(
    "sites",
    "The exit, the computer, 7 rows for the mission's start squares, and then the tunnel sites.",
    high=box.SIDE,
    shape=(2 + len(box.NAMES) + box.BOARDS * box.MOST_SITES,),
    columns=PLACE,
)

# The turn

QUESTION: Final = EVIDENCE.add(
    "question",
    "What the deciding seat is asked, in the order of `prompt` and then `more_prompts`.",
    shape=(len(layouts_v1.ALL_PROMPTS),),
)
TURN: Final = EVIDENCE.add(
    "turn",
    "Whoever is asked: the deciding seat and its `allowance`; the actor, and in an activation "
    "its player and what it has left; a hero's orders, counting one that is under way; the weapon "
    "that may keep firing; the gun that is being set up, and its board; and the board whose blips "
    "are moving, their speed, and the hive's quarry. All but amounts count from 1.",
    high=8,
    columns=(
        *("seat", "allowance", "actor", "player", "actions", "free_moves", "free_attacks"),
        *("orders", "burst_slot", "gun", "gun_board", "blip_board", "blip_speed", "quarry"),
    ),
)
SEAT: Final = TURN.column("seat")
ALLOWANCE: Final = TURN.column("allowance")
ACTOR: Final = TURN.column("actor")
PLAYER: Final = TURN.column("player")
ACTIONS: Final = TURN.column("actions")
FREE_MOVES: Final = TURN.column("free_moves")
FREE_ATTACKS: Final = TURN.column("free_attacks")
ORDERS: Final = TURN.column("orders")
BURST_SLOT: Final = TURN.column("burst_slot")
GUN: Final = TURN.column("gun")
GUN_BOARD: Final = TURN.column("gun_board")
BLIP_BOARD: Final = TURN.column("blip_board")
BLIP_SPEED: Final = TURN.column("blip_speed")
QUARRY: Final = TURN.column("quarry")

MAY_EQUIP: Final = EVIDENCE.add("may_equip", "The actor may still equip.")
EMPTIED: Final = EVIDENCE.add("emptied", "The slots that it has emptied.", shape=(box.SLOTS,))

REROLLED: Final = EVIDENCE.add(
    "rerolled",
    "The rerolls that each character has taken in this round.",
    shape=EACH_CHARACTER,
    columns=("tech", "defence", "death"),
)
CHANGES: Final = EVIDENCE.add(
    "changes",
    "How each character's figures are changed until the round ends.",
    high=10,
    shape=EACH_CHARACTER,
    planes=("raised", "lowered"),
    columns=box.STATS,
)
RAISED: Final = CHANGES.plane("raised")
LOWERED: Final = CHANGES.plane("lowered")

# The mission

BEGAN: Final = EVIDENCE.add("began", "The characters who began this mission.", len(box.NAMES))
CRATED: Final = EVIDENCE.add("crated", "The weapons that are left in the crates.", box.CRATES)
TRACKER_WAIT: Final = EVIDENCE.add("tracker_wait", "Rounds until the tracker starts.", high=12)
TRACKER_LEVELS: Final = EVIDENCE.add(
    "tracker_levels", "Cards of each level in the tracker deck.", 42, (len(box.THREAT_LEVELS),)
)
TRIED: Final = EVIDENCE.add(
    "tried", "The side missions that may not be played again now.", columns=("rescue", "resupply")
)
RESCUE_TRIED: Final = TRIED.column("rescue")
RESUPPLY_TRIED: Final = TRIED.column("resupply")


@final
class CardEvidence:
    """The pieces that follow `EVIDENCE`, whose sizes depend on the decks."""

    def __init__(self, variant: Variant) -> None:
        kinds, copies = len(variant.cards), [card.copies for card in variant.cards]
        self.layout = layout = Layout()
        piles = layout.add(
            "card_piles",
            "The cards of each kind, with the hazards last, that await a bearer, that everyone "
            "saw go below the reshuffle card, that are discarded, and that are out of the game.",
            high=max([1, *copies]),
            planes=("on_offer", "below", "discarded", "removed"),
            rows=kinds,
        )
        self.on_offer = piles.plane("on_offer")
        self.below = piles.plane("below")
        self.discarded = piles.plane("discarded")
        self.removed = piles.plane("removed")
        self.exhausted = layout.add(
            "exhaust_pile",
            "From the top down, 1 plus the kind of each card that everyone saw go there, or 0.",
            high=kinds,
            rows=sum(copies),
        )
        self.first_equipment = layout.add(
            "first_equipment",
            "1 plus the kind in each character's first slot for equipment, or 0.",
            high=kinds,
            shape=EACH_CHARACTER,
        )
        tracker = layout.add(
            "tracker_cards",
            "The card that the hive may redirect, those drawn since the deck was built, and "
            "those that are left in a rebuilt deck.",
            planes=("drawn", "used", "rebuilt"),
            rows=max(len(variant.tracker), 1),
        )
        self.drawn = tracker.plane("drawn")
        self.used = tracker.plane("used")
        self.rebuilt = tracker.plane("rebuilt")

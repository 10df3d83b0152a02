"""Cards, places and creatures in plain words."""

from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.cards import (
    ANY,
    HITS,
    IT,
    SPEED,
    Card,
    Effect,
    Item,
    Mission,
    Use,
    Verb,
)
from xenogym.envs.alone.model.geometry import CELL_COLUMNS, CELL_FLOOR, CENTRE, COLUMNS, FLOOR
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules.sightings import Glimpse

FLOORS = ("lower", "upper")
MODIFIERS = {
    "fight": "Fight dice",
    "opportunity": "opportunity dice",
    "explore": "Explore range",
    "search": "cards found",
    "spawn": "spawn distance",
    "recover": "points recovered",
    "upgrade": "upgrade charges",
    "adrenaline": "full adrenaline",
}
PHRASES = {
    Verb.REMOVE: "remove a creature",
    Verb.QUIET: "without noise",
    Verb.STRIKE: "a creature with him attacks",
    Verb.MEND: "heal all wounds",
    Verb.LIFE: "{n:+} life",
    Verb.SELF_CONTROL: "{n:+} self-control",
    Verb.ADRENALINE: "{n:+} adrenaline",
    Verb.DRAIN: "drain {n} charges",
    Verb.CANCEL: "the action is lost",
    Verb.CONCEAL: "hide the map",
    Verb.DANGER: "place {n} danger",
    Verb.DARK_SOME: "darken {n} sectors",
    Verb.DARK_ALL: "all lights go out",
    Verb.DARK_IT: "darken around it",
    Verb.LIGHT_TARGET: "light the target",
    Verb.LIGHT_NEAR: "light the nearest sectors",
    Verb.LIGHT_ALL: "all lights come on",
    Verb.REVEAL: "reveal a sector beside the target",
    Verb.STUN: "stun",
    Verb.MINE: "lay a mine",
    Verb.SCAN: "count the creatures near",
    Verb.GUIDE: "show the way to each mission",
    Verb.PICK: "pick {n} items",
    Verb.UPGRADE: "upgrade",
    Verb.ALLY: "gain another character's ability",
}


def title(name: str) -> str:
    return name.replace("_", " ").title()


def evil_title(variant: Variant, seat: int) -> str:
    return f"Evil {seat}" if variant.evil_seats > 1 else "Evil"


def room_name(room: int) -> str:
    return printed.ROOMS[room].title()


def sector_name(sector: int) -> str:
    row, column = divmod(sector % FLOOR, COLUMNS)
    return f"{FLOORS[sector // FLOOR]} {'ABCD'[column]}{row + 1}"


def offset(cell: int) -> tuple[int, int]:
    """The steps east and south from the centre."""
    row, column = divmod(cell % CELL_FLOOR, CELL_COLUMNS)
    return column - CENTRE % CELL_COLUMNS, row - CENTRE // CELL_COLUMNS


def bearing(cell: int) -> str:
    """For a cell counted from the Hero."""
    east, south = offset(cell)
    parts = [f"{abs(south)} {'south' if south > 0 else 'north'}"] if south else []
    parts += [f"{abs(east)} {'east' if east > 0 else 'west'}"] if east else []
    parts += ["on the other floor"] if cell >= CELL_FLOOR else []
    return ", ".join(parts) or "here"


def token_name(token: int) -> str:
    kind, number = divmod(token, printed.TOKENS_A_KIND)
    return (
        "the boss" if token == printed.BOSS_TOKEN else f"{title(printed.KINDS[kind])} {number + 1}"
    )


def creature_name(glimpse: Glimpse) -> str:
    return title(printed.KINDS[glimpse.kind]) + (" boss" if glimpse.is_boss else "")


def creature_state(glimpse: Glimpse) -> str:
    marks = {
        f"{glimpse.wounds} wounded": glimpse.wounds,
        "stunned": glimpse.stunned,
        f"+{glimpse.dice} dice": glimpse.dice,
        f"+{glimpse.fear} fear": glimpse.fear,
        f"+{glimpse.opportunity} opportunity dice": glimpse.opportunity,
        "rerolls misses": glimpse.rerolls,
    }
    shown = ", ".join(mark for mark, value in marks.items() if value)
    return creature_name(glimpse) + (f" ({shown})" if shown else "")


def effects_text(effects: list[Effect]) -> str:
    return ", ".join(map(_effect_text, effects))


def _effect_text(effect: Effect) -> str:
    verb, subject, number = effect.verb, effect.subject, effect.number
    if verb in (Verb.MOVE, Verb.SPAWN):
        who = {ANY: "a creature", IT: "it"}.get(subject) or f"a {title(printed.KINDS[subject])}"
        if verb is Verb.MOVE:
            return f"move {who} {'its speed' if number == SPEED else number}"
        change = f" {abs(number)} {'nearer' if number < 0 else 'farther'}" if number else ""
        return f"spawn {who}{change}"
    if verb is Verb.PULL:
        return "pull a creature per hit" if number == HITS else f"pull the nearest {number} closer"
    if verb in (Verb.BUFF_IT, Verb.BUFF_ALL):
        return (
            f"{'it gets' if verb is Verb.BUFF_IT else 'all get'} +{number} {printed.BUFFS[subject]}"
        )
    if verb in (Verb.MOD, Verb.MOD_ACTION):
        if subject == printed.JAMMING:
            return "Locate may be 1 out" if number > 0 else "less jamming"
        return f"{number:+} {MODIFIERS[printed.MODS[subject]]}"
    return PHRASES[verb].format(n=number)


def card_text(card: Card) -> str:
    return "; or ".join(map(effects_text, card.branches))


def timing_text(card: Card) -> str:
    if len(card.timings) >= printed.ON_ROLL:
        return "any action"
    return "/".join(printed.TIMINGS[timing].replace("_", " ") for timing in card.timings)


def item_text(item: Item) -> str:
    if item.use is Use.ARMOUR:
        return "stops 1 hit an attack"
    if item.use is Use.FREE:
        return effects_text(item.effects)
    dice = f"{item.dice} dice {'a charge' if item.use is Use.AMMO else 'up close'}"
    return ", ".join(filter(None, [dice, effects_text(item.effects)]))


def mission_text(mission: Mission) -> str:
    parts = {
        "until done": effects_text(mission.always),
        "reward": effects_text(mission.reward),
        "at its start": effects_text(mission.start),
        "each round": effects_text(mission.end),
        "boss": mission.boss and f"a {title(printed.KINDS[mission.boss.kind])}",
        "needs": "the boss dead" * mission.needs_boss_dead
        + "no creature" * mission.needs_empty_room,
        "work": mission.work > 1 and mission.work,
    }
    return "; ".join(f"{label}: {text}" for label, text in parts.items() if text)

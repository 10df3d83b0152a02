"""What cards, items and missions do, spelt out for someone who has never played."""

from xenogym.envs.alone.display.card_words import room_name, title
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.cards import (
    ANY,
    HITS,
    IT,
    SPEED,
    Boss,
    Card,
    Effect,
    Item,
    Mission,
    Use,
    Verb,
)
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.drawing.wording import capital, counted, listed

PHRASES = {
    Verb.REMOVE: "remove a creature from the map",
    Verb.QUIET: "make no noise",
    Verb.STRIKE: "a creature in the Hero's sector attacks at once",
    Verb.MEND: "all creatures heal their wounds",
    Verb.CANCEL: "the Hero's action is lost",
    Verb.CONCEAL: "the sectors around the Hero are hidden again",
    Verb.DARK_ALL: "the lights go out, except in the Hero's sector",
    Verb.DARK_IT: "put out the light in its sector and in one beside it",
    Verb.LIGHT_TARGET: "light the target's sector",
    Verb.LIGHT_NEAR: "light the Hero's sector and those next to it",
    Verb.LIGHT_ALL: "every circuit lights up",
    Verb.REVEAL: "reveal a sector beside the target",
    Verb.STUN: "the target cannot attack in this turn or the next",
    Verb.GUIDE: "learn the distance and the first step to each mission's room",
    Verb.UPGRADE: "one item may be dismantled to improve another",
    Verb.ALLY: "the Hero gains another character's ability",
}
COUNTED = {
    Verb.DRAIN: ("the Hero's fullest item loses {}", "charge"),
    Verb.DANGER: ("Evil places up to {} in hidden sectors", "danger token"),
    Verb.DARK_SOME: ("put out the light in up to {}", "sector"),
    Verb.PICK: ("the Hero picks any {}", "item"),
}
TRACKS = {Verb.LIFE: "life", Verb.SELF_CONTROL: "self-control", Verb.ADRENALINE: "adrenaline"}
# A modifier's phrase, what it counts, and the words for more and for less of that
MODIFIERS = {
    "fight": ("the Hero fights with {}", "die", "more", "fewer"),
    "opportunity": ("opportunity attacks roll {}", "die", "more", "fewer"),
    "explore": ("Explore reveals {}", "sector", "more", "fewer"),
    "search": ("Search finds {}", "item", "more", "fewer"),
    "spawn": ("creatures spawn {} the Hero", "step", "farther from", "nearer to"),
    "recover": ("adrenaline recovers {}", "point", "more", "fewer"),
    "upgrade": ("an upgrade adds {}", "charge", "more", "fewer"),
    "adrenaline": ("each round brings {} of adrenaline", "point", "more", "fewer"),
}
MOMENTS = {printed.ON_ROLL: "after his Fight roll", printed.ON_TURN_END: "as his turn ends"}


def dice(number: int) -> str:
    return counted(number, "die", "dice")


def kind_name(kind: int) -> str:
    return title(printed.KINDS[kind])


def spelt(variant: Variant, effects: list[Effect]) -> str:
    """Some effects in one clause, in the order in which they happen."""
    return "; ".join(_phrase(variant, effect) for effect in effects)


def _phrase(variant: Variant, effect: Effect) -> str:
    verb, number, numbers = effect.verb, effect.number, variant.numbers
    if verb in (Verb.MOVE, Verb.SPAWN, Verb.PULL):
        return _movement(effect)
    if verb in (Verb.BUFF_IT, Verb.BUFF_ALL):
        return f"{'it' if verb is Verb.BUFF_IT else 'every creature'} {_buff(effect)}"
    if verb in (Verb.MOD, Verb.MOD_ACTION):
        return _modifier(effect)
    if verb in TRACKS:
        return f"the Hero {'loses' if number < 0 else 'gains'} {abs(number)} {TRACKS[verb]}"
    if verb in COUNTED:
        phrase, noun = COUNTED[verb]
        return phrase.format(counted(number, noun))
    if verb is Verb.MINE:
        return f"lay a mine, which deals {counted(numbers.mine_wounds, 'wound')} to a creature"
    if verb is Verb.SCAN:
        return f"count the creatures within {counted(numbers.scan_range, 'step')} in each direction"
    return PHRASES[verb]


def _movement(effect: Effect) -> str:
    number = effect.number
    if effect.verb is Verb.PULL:
        if number == HITS:
            return "for each hit rolled, a different creature steps towards the Hero"
        who = "creature steps" if number == 1 else f"{number} creatures each step"
        return f"the nearest {who} towards the Hero"
    who = {ANY: "a creature", IT: "it"}.get(effect.subject) or f"a {kind_name(effect.subject)}"
    if effect.verb is Verb.MOVE:
        return f"move {who} up to {'its speed' if number == SPEED else counted(number, 'step')}"
    change = f" {counted(abs(number), 'step')} {'nearer' if number < 0 else 'farther'} than usual"
    return f"spawn {who}{change if number else ''}"


def _buff(effect: Effect) -> str:
    number = effect.number
    return [
        f"attacks with {dice(number)} more this turn",
        f"causes {number} more fear this turn",
        f"rolls {dice(number)} more in opportunity attacks, this turn and the next",
        f"rerolls its misses {'once' if number == 1 else f'{number} times'} this turn",
    ][effect.subject]


def _modifier(effect: Effect) -> str:
    if effect.subject == printed.JAMMING:
        return "Locate may be wrong by 1 step" if effect.number > 0 else "Locate is jammed less"
    phrase, noun, more, less = MODIFIERS[printed.MODS[effect.subject]]
    amount = dice(abs(effect.number)) if noun == "die" else counted(abs(effect.number), noun)
    return phrase.format(f"{amount} {more if effect.number > 0 else less}")


def card_effect(variant: Variant, card: Card) -> str:
    return " Or: ".join(f"{capital(spelt(variant, branch))}." for branch in card.branches)


def danger_effect(variant: Variant, card: Card) -> str:
    return f"With danger: {spelt(variant, card.danger)}." if card.danger else ""


def occasion(card: Card) -> str:
    """When a reaction may be played face up."""
    names = [title(printed.TIMINGS[timing]) for timing in card.timings if timing not in MOMENTS]
    before = "any action" if len(names) == printed.ON_ROLL else listed(names, "or")
    moments = [MOMENTS[timing] for timing in card.timings if timing in MOMENTS]
    return listed([f"before {before}"] * bool(names) + moments, "or")


def item_effect(variant: Variant, item: Item) -> str:
    if item.use is Use.ARMOUR:
        return "Stops 1 hit of each attack by itself, for 1 charge."
    if item.use is Use.FREE:
        return f"{capital(spelt(variant, item.effects))}."
    on_hit = f" On a hit: {spelt(variant, item.effects)}." if item.effects else ""
    if item.use is Use.MELEE:
        return f"Fights in the Hero's own sector with {dice(item.dice)}, for 1 charge.{on_hit}"
    most = printed.MOST_CHARGES_A_SHOT
    return f"Shoots a creature in sight: {dice(item.dice)} a charge, up to {most} charges.{on_hit}"


def mission_rules(variant: Variant, mission: Mission) -> list[str]:
    times = "" if mission.work == 1 else f" {mission.work} times"
    needs = " once the boss is dead" * mission.needs_boss_dead
    needs += " while no creature is there" * mission.needs_empty_room
    parts = {
        "Until it is done": mission.always,
        "When it starts": mission.start,
        "As each round ends, until it is done": mission.end,
        "The reward": mission.reward,
    }
    return [
        f"The Hero must Interact{times} in the {room_name(mission.room)} room{needs}.",
        *(f"{when}: {spelt(variant, effects)}." for when, effects in parts.items() if effects),
        *([] if mission.boss is None else boss_rules(mission.boss)),
    ]


def boss_rules(boss: Boss) -> list[str]:
    start = "never leaves the room" if boss.guards_room else "starts as far from the room as he is"
    rules = {
        f"The boss is a {kind_name(boss.kind)} of nightmare strength, which takes "
        f"{counted(boss.wounds, 'wound')} to kill and {start}.": True,
        "It attacks as each turn ends from anywhere in his sight.": boss.ranged,
        f"It moves up to {counted(boss.roam, 'step')} as each round ends.": boss.roam,
        f"It leaves {boss.first_sabotage} sabotage if it reaches the room before him, and "
        f"{boss.round_sabotage} for each round that it ends there. Each sabotage token costs him "
        "one more Interact.": boss.first_sabotage or boss.round_sabotage,
    }
    return [rule for rule, holds in rules.items() if holds]

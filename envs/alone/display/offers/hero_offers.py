"""The Hero's moves, with what he can know of their cost, effect and risk."""

from dataclasses import replace

from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.display import floors, things
from xenogym.envs.alone.display.action_names import choice_name, turn_action_name
from xenogym.envs.alone.display.card_words import creature_name, room_name, title
from xenogym.envs.alone.display.effect_words import item_effect
from xenogym.envs.alone.display.guesses import likely_rooms
from xenogym.envs.alone.display.offers import fights, risks, walks
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import Verb
from xenogym.envs.alone.model.geometry import DIRECTIONS
from xenogym.envs.alone.rules.knowledge import HeroKnowledge
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.scene import Point
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import capital, counted, listed

ACT, PREPARE = "Your action", "First, for no action"
ORDER = [
    printed.ON_INTERACT,
    printed.ON_EXPLORE,
    printed.ON_LOCATE,
    printed.ON_SEARCH,
    printed.ON_WAIT,
    printed.ON_MOVE,
]
HEALING = (Verb.LIFE, Verb.SELF_CONTROL)
WORTH_SAYING = 0.05  # the least chance of a mission's room that a move mentions


def offers(analysis: HeroAnalysis, legal: list[int]) -> list[Offer]:
    known, question = analysis.known, analysis.known.question
    if question.prompt is Prompt.AIM:
        shots = [fights.aim(analysis, question.fight, action - actions.AIM) for action in legal]
        return [replace(shot, is_listed=True) for shot in shots]
    if question.prompt is not Prompt.ACTION:
        refusal_first = sorted(legal, key=lambda action: action != actions.DECLINE)
        return [_follow_up(analysis, action) for action in refusal_first]
    centres, timings = floors.cell_centres(known), {one: actions.timing_of(one) for one in legal}
    deeds = [action for timing in ORDER for action in legal if timings[action] == timing]
    return [
        *fights.fights(analysis, [one for one in legal if timings[one] == printed.ON_FIGHT]),
        *(risks.with_risks(known, one, _deed(analysis, one, centres)) for one in deeds),
        *(_preparation(analysis, action) for action in legal if timings[action] == NONE),
        *walks.walks(known, centres),
    ]


def _deed(analysis: HeroAnalysis, action: int, centres: dict[int, Point]) -> Offer:
    known, timing = analysis.known, actions.timing_of(action)
    public, notebook = known.public, known.notebook
    label = capital(turn_action_name(known.variant, public.progress.rooms, action))
    offer = Offer(action, label, cost="1 action", group=ACT, reveals=True)
    if timing == printed.ON_INTERACT:
        return _interaction(known, offer)
    if timing == printed.ON_LOCATE:
        return _location(analysis, action, offer)
    if timing == printed.ON_SEARCH:
        found = counted(public.cards_found(notebook.sector()), "item")
        return replace(offer, effect=f"Find {found}. It leaves a danger token in this sector.")
    if timing == printed.ON_WAIT:
        return replace(offer, effect="Do nothing.")
    direction = actions.direction_of(action)
    cell = notebook.beyond(notebook.here, direction)
    offer = replace(offer, path=[centres[notebook.here], centres[cell]])
    if timing == printed.ON_EXPLORE:
        reach = counted(public.explore_range(), "sector")
        effect = f"See up to {reach} that way, and clear their danger. Nothing there frightens you."
        return replace(offer, effect=effect)
    return _move(analysis, action, offer, centres[notebook.here])


def _location(analysis: HeroAnalysis, action: int, offer: Offer) -> Offer:
    """Only the pair with the rooms that he needs next has a button."""
    pairs, goals = printed.LOCATE_PAIRS, set(analysis.goals())
    pair, progress = pairs[action - actions.LOCATE], analysis.known.public.progress
    useful = min(pairs, key=lambda one: (len(goals - set(one)), sum(map(progress.is_done, one))))
    jammed = " They may be wrong by 1." * (analysis.known.public.hero.mod(printed.JAMMING) > 0)
    return replace(
        offer,
        on=[things.mission(colour) for colour in pair],
        effect=f"Learn the steps from here to each of the two.{jammed}",
        is_listed=pair == useful,
    )


def _move(analysis: HeroAnalysis, action: int, offer: Offer, start: Point) -> Offer:
    known, notebook, direction = (
        analysis.known,
        analysis.known.notebook,
        actions.direction_of(action),
    )
    cell = notebook.beyond(notebook.here, direction)
    offer = replace(offer, effect=_ahead(analysis, cell), risk=_hazards(known, cell), group="Move")
    if actions.blocks_door(action):
        effect = f"{offer.effect} The next creature to come through stops at the door."
        spot = floors.door_outline(start, direction)
        return replace(offer, spot=spot, effect=effect)
    if notebook.sector().stair == direction:
        offer = replace(offer, label=f"Take the stair {DIRECTIONS[direction]}")
    return replace(offer, on=[things.sector(cell)], goal=walks.goal(known, cell))


def _ahead(analysis: HeroAnalysis, cell: int) -> str:
    public, seen = analysis.known.public, analysis.known.notebook.find(cell)
    if seen is not None:
        name = "corridor" if seen.room == NONE else f"room, {room_name(seen.room)}"
        return f"Enter a {'lit' if seen.lit else 'dark'} {name}."
    guesses = [
        f"{room_name(public.progress.rooms[colour])} (about {chance:.0%})"
        for colour, chance in likely_rooms(analysis, cell, WORTH_SAYING).items()
    ]
    return "Enter an unseen sector." + f" It may be {listed(guesses, 'or')}." * bool(guesses)


def _hazards(known: HeroKnowledge, cell: int) -> str:
    seen = known.notebook.find(cell)
    if seen is not None and known.notebook.is_revealed(cell):
        return "It has a danger token." * seen.danger
    names = [] if seen is None else [f"a {creature_name(one)}" for one in seen.creatures]
    if names:
        return f"You last saw {listed(names)} there. Meeting it would cost self-control."
    return "A creature hidden there would cost self-control."


def _interaction(known: HeroKnowledge, offer: Offer) -> Offer:
    public, here = known.public, known.notebook.sector()
    if here.box != NONE:
        effect = f"Light this sector and the way {DIRECTIONS[here.box]}."
        risk = "This sector is lit already." * here.lit
        return replace(offer, label="Interact: switch on the lights", effect=effect, risk=risk)
    colour = public.progress.colour_of(here.room)
    mission = public.mission(colour)
    if colour != printed.RED:
        effect = "Finish it" + ", which starts the final one" * (not public.progress.final_started)
    elif here.sabotage:
        effect = f"Clear 1 of {counted(here.sabotage, 'sabotage token')}"
    elif risks.finishes(known):
        effect = "Finish the final mission, and win"
    else:
        effect = f"Do step {public.progress.work + 1} of {mission.work}"
    label = f"Interact: the {printed.COLOURS[colour]} mission, {mission.title}"
    return replace(offer, label=label, effect=f"{effect}.")


def _preparation(analysis: HeroAnalysis, action: int) -> Offer:
    """Adrenaline, or a free item."""
    variant = analysis.known.variant
    if action == actions.BULLET_TIME:
        effect = "Take two actions in this turn."
        return Offer(action, "Bullet time", cost="1 adrenaline", effect=effect, group=PREPARE)
    if action < actions.ITEM:
        return replace(_recovery(analysis, action), cost="1 adrenaline", group=PREPARE)
    item = variant.items[action - actions.ITEM]
    only_heals = all(effect.verb in HEALING for effect in item.effects)
    is_wasted = only_heals and not analysis.recovered(action)
    return Offer(
        action,
        f"Use the {title(item.name)}",
        [things.item(action - actions.ITEM)],
        cost="1 charge, and no action",
        effect=item_effect(variant, item),
        confirm="You have lost nothing that it would bring back." * is_wasted,
        group=PREPARE,
        reveals=not only_heals,
    )


def _recovery(analysis: HeroAnalysis, action: int) -> Offer:
    known, points = analysis.known, analysis.recovered(action)
    is_life, hero = action == actions.RECOVER_LIFE, known.public.hero
    now = hero.life if is_life else hero.self_control
    return Offer(
        action,
        capital(choice_name(known.variant, known.question.prompt, action, points)),
        [things.LIFE if is_life else things.SELF_CONTROL],
        effect=f"From {now} to {now + points}.",
        is_listed=True,
    )


def _follow_up(analysis: HeroAnalysis, action: int) -> Offer:
    known, prompt = analysis.known, analysis.known.question.prompt
    if prompt is Prompt.REWARD:
        return _recovery(analysis, action)
    offer = Offer(action, capital(choice_name(known.variant, prompt, action)), is_listed=True)
    if prompt is Prompt.REVEAL:
        cell = known.notebook.beyond(known.notebook.target, actions.direction_of(action))
        outline = floors.sector_outline(floors.cell_centres(known)[cell])
        return replace(offer, spot=outline, reveals=True)
    if action == actions.DECLINE:
        return replace(offer, effect="Keep every item as it is.")
    item = action - actions.ITEM
    if prompt is Prompt.PICK:
        gear = known.variant.items[item]
        effect = f"{counted(gear.charges, 'charge')}. {item_effect(known.variant, gear)}"
        return replace(offer, effect=effect)
    return replace(offer, on=[things.item(item)], effect=_upgrade(known, item))


def _upgrade(known: HeroKnowledge, item: int) -> str:
    public, question = known.public, known.question
    charges = counted(public.hero.charges(item), "charge")
    if question.prompt is Prompt.DISMANTLE:
        material, gain = known.variant.items[item].material, known.variant.numbers.upgrade_charges
        return f"Lose it and its {charges}, to add {gain} to another {material} item."
    return f"It has {charges} now."

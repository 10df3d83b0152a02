"""What the deciding seat is asked, and each of its moves as the browser offers it."""

from collections.abc import Iterator
from dataclasses import replace

from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.analysis.picks import starts_of
from xenogym.envs.aliens1989.display import alien_offers, attacks, dangers, words
from xenogym.envs.aliens1989.display.briefing import AIMS
from xenogym.envs.aliens1989.display.cards import weapon_text
from xenogym.envs.aliens1989.display.ground import Cropped
from xenogym.envs.aliens1989.display.phrases import name_of
from xenogym.envs.aliens1989.display.pieces import creature_key, marine_key
from xenogym.envs.aliens1989.display.scene import blank_page
from xenogym.envs.aliens1989.display.task_offers import task
from xenogym.envs.aliens1989.display.verdicts import points_alive
from xenogym.envs.aliens1989.display.walks import Walks, turn_key
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import WEAPONS, Hold
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.campaign import GO_HOME
from xenogym.envs.aliens1989.rules.close_combat import push_targets
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.legal import legal_actions
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import capital, counted

SETTING_UP = (Prompt.ORDER, Prompt.SQUARE, Prompt.AREA, Prompt.BEARER)


def question(known: Knowledge) -> str:
    match known.prompt:
        case Prompt.ACT:
            return _marines_question(known)
        case Prompt.ALIEN_STEP:
            kind, steps = known.moving_alien().kind.name.title(), counted(known.actions, "step")
            return f"Move the ringed {kind} up to {steps}: click where it ends, or its prey"
        case Prompt.DROP:
            return "A new Alien drops on one of two squares, and may step once: click where it ends"
        case Prompt.PUSH:
            return "The ringed creature is stunned: click the square to push it to"
        case Prompt.ORDER:
            return "Click the Marine who comes next in the order of play"
        case Prompt.WEAPON:
            return f"Choose {known.variant.cards[known.arming].name}'s weapon"
    return words.prompt(known)


def _marines_question(known: Knowledge) -> str:
    marine, legal = known.acting_marine(), legal_actions(known)
    opening = f"{name_of(known, marine)} has {counted(known.actions, 'Action')} left"
    if marine.hold is Hold.IN_COMBAT:
        return f"{opening}, and is in combat, so cannot walk or shoot"
    if actions.END not in legal:
        return f"{opening}, and cannot stop here"
    ways = ["a square to walk"] * any(actions.STEP <= one < actions.MELEE for one in legal)
    ways += ["an Alien to attack"] * any(actions.MELEE <= one < actions.LIGHT for one in legal)
    return f"{opening}: click {', or '.join(ways)}" if ways else opening


def offers(analysis: Analysis) -> list[Offer]:
    known = analysis.known
    made = list(_offers(analysis, blank_page(known), legal_actions(known)))
    if known.prompt in SETTING_UP or (known.prompt is Prompt.WEAPON and not known.public.turn):
        made.append(
            Offer(None, "Choose the rest for me", goal=f"set up:{turn_key(known)}", is_run=True)
        )
    return [replace(one, reveals=True) if _may_reveal(known, one) else one for one in made]


def _may_reveal(known: Knowledge, offer: Offer) -> bool:
    """Under fog, anything may bring an enemy into view. An uncounted weapon may prove empty."""
    is_deed = known.is_activation() and (offer.action or actions.END) >= actions.FIRE
    return known.fogged or (known.variant.optional.hidden_ammo and is_deed)


def _offers(analysis: Analysis, page: Cropped, legal: list[int]) -> Iterator[Offer]:
    known = analysis.known
    match known.prompt:
        case Prompt.ACT:
            return _activation(analysis, page, legal)
        case Prompt.ALIEN_STEP:
            return alien_offers.Moves(known, page, legal).offers()
        case Prompt.DROP:
            return alien_offers.drops(known, page, legal)
        case Prompt.SQUARE | Prompt.AREA:
            return _starts(analysis, page, legal)
    return (_pick(known, page, action) for action in legal)


def _activation(analysis: Analysis, page: Cropped, legal: list[int]) -> Iterator[Offer]:
    known, walks = analysis.known, Walks(analysis, page)
    deeds = [_deed(known, page, action) for action in legal if action >= actions.MELEE]
    yield from (deed for deed in deeds if deed.on or not deed.confirm)
    yield from walks.offers([one for one in legal if actions.STEP <= one < actions.MELEE])
    if actions.END in legal:
        yield from walks.endings()
    yield from (deed for deed in deeds if deed.confirm and not deed.on)


def _deed(known: Knowledge, page: Cropped, action: int) -> Offer:
    if action < actions.FIRE:
        return attacks.melee(known, action)
    if action < actions.LAUNCH:
        return attacks.shot(known, page, action)
    return (attacks.grenade if action < actions.LIGHT else task)(known, page, action)


def _starts(analysis: Analysis, page: Cropped, legal: list[int]) -> Iterator[Offer]:
    """A square that takes several picks to name is a run."""
    known = analysis.known
    for action in legal:
        squares = starts_of(known, action)
        if len(squares) > 1:
            yield _named(known, action)
        for square in squares:
            yield Offer(
                action,
                f"Start on {known.grid.name(square)}",
                spot=page.spot(square, is_bright=len(squares) == 1),
                effect=f"The exit is {counted(known.map.to_exit[square], 'step')} away."
                * (not known.variant.last_stand),
                risk="A new Alien may drop within reach." * (analysis.ambush()[square] > 0),
                goal=f"start:{turn_key(known)}:{known.actor}:{square}",
                is_run=len(squares) > 1,
            )


def _named(known: Knowledge, action: int) -> Offer:
    return Offer(action, capital(words.action_name(known, action)))


def _pick(known: Knowledge, page: Cropped, action: int) -> Offer:
    offer, variant, pick = _named(known, action), known.variant, action - actions.PICK
    match known.prompt:
        case Prompt.PUSH:
            return _push(known, page, offer, push_targets(known)[action - actions.STEP])
        case Prompt.WHICH_ALIEN:
            alien = known.aliens[known.choices[action - actions.ALIEN_PICK]]
            return replace(offer, on=[creature_key(known, alien)])
        case Prompt.ORDER:
            return replace(offer, on=[marine_key(variant, known.public.unordered[pick])])
        case Prompt.BURST:
            return attacks.burst(known, page, action, known.choices[pick])
        case Prompt.SECOND_TARGET:
            second = known.alien_at(known.choices[pick])
            return replace(attacks.shot(known, page, known.pending, second), action=action)
        case Prompt.WEAPON:
            text = weapon_text(variant, known.marines[known.arming], WEAPONS[known.choices[pick]])
            return replace(offer, effect=" ".join(text))
        case Prompt.PLAN:
            return _plan(known, offer, known.choices[pick])
    return replace(offer, on=[marine_key(variant, known.choices[pick])], is_listed=True)


def _push(known: Knowledge, page: Cropped, offer: Offer, square: int) -> Offer:
    perils = dangers.acid(known, Alien(square, known.moving_alien().kind))
    risk = dangers.spelled(known, "If it is shot there, acid sprays", perils)
    return replace(offer, spot=page.spot(square), risk=risk)


def _plan(known: Knowledge, offer: Offer, part: int) -> Offer:
    variant, points = known.variant, points_alive(known)
    if part != GO_HOME:
        effect = f"Another battle, in the lair: {AIMS[variant.missions[part]]}."
        return replace(offer, effect=effect, risk="Those who die there score nothing.")
    wins = points > variant.film_points or (known.public.story.queen_dead and points > 0)
    return replace(
        offer,
        effect=f"The game ends with {counted(points, 'point')}{', and you win' * wins}.",
        confirm="" if wins else f"You will lose, since a win takes {variant.film_points + 1}.",
    )

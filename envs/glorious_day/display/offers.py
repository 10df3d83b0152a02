"""Every legal action as a person is offered it."""

from dataclasses import replace

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import capital, counted
from xenogym.envs.glorious_day.display import goals, words
from xenogym.envs.glorious_day.display.board import outline_of
from xenogym.envs.glorious_day.display.chances import search_chance
from xenogym.envs.glorious_day.display.choices import card_offers
from xenogym.envs.glorious_day.display.choices.action_offers import action_offer
from xenogym.envs.glorious_day.display.choices.fight_offers import shot_offer, unopposed, with_fate
from xenogym.envs.glorious_day.display.choices.hive_offers import hive_offer
from xenogym.envs.glorious_day.display.choices.move_offers import Walks
from xenogym.envs.glorious_day.display.choices.reveals import revealing
from xenogym.envs.glorious_day.display.choices.runs import runs
from xenogym.envs.glorious_day.display.names import board_name, character_key, name, names
from xenogym.envs.glorious_day.display.tokens import token_key
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.model.grid import name_of
from xenogym.envs.glorious_day.model.variant import RESCUE, RESUPPLY
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.legal import legal_actions
from xenogym.envs.glorious_day.rules.marines.activation import ACTIONS_EACH
from xenogym.envs.glorious_day.rules.queries.deployment import offers_squares, square_of


def offers(known: Knowledge) -> list[Offer]:
    legal = legal_actions(known)
    others = [action for action in legal if not (known.is_acting and actions.is_move(action))]
    plain = [_offer(known, action) for action in sorted(others, key=lambda one: _rank(known, one))]
    moves = Walks(known).offers() if known.is_acting else []
    leaving = [move for move in moves if move.is_listed]
    every = [*leaving, *plain, *(move for move in moves if not move.is_listed)]
    shown = revealing(known, legal)
    every = [replace(one, reveals=True) if one.action in shown else one for one in every]
    return every + runs(known, plain)


def _rank(known: Knowledge, action: int) -> int:
    """What the mission is about comes first, then the shots, and passing comes last."""
    if known.is_hive or known.prompt is Prompt.SIDE_MISSION or known.is_setting_up:
        return 0
    if action == actions.PASS:
        return 2
    return 0 if action == actions.INTERACT else 1


def _offer(known: Knowledge, action: int) -> Offer:
    if known.is_hive:
        return hive_offer(known, action)
    if known.prompt is Prompt.SIDE_MISSION:
        return _next_mission(known, action)
    if action == actions.PASS:
        return _passing(known)
    if known.is_setting_up and known.prompt is not Prompt.START_GEAR:
        return _placing(known, action)
    if actions.is_card(action):
        return card_offers.card_offer(known, action)
    if action >= actions.PICK_OTHER:
        return _looking_up(known, action)
    if action >= actions.PICK:
        return _picking(known, action)
    if action >= actions.UNEQUIP:
        return card_offers.unequip_offer(known, action)
    if action == actions.GEAR_ACTION:
        return card_offers.gear_action_offer(known)
    return shot_offer(known, action) if actions.is_shot(action) else action_offer(known, action)


def _label(known: Knowledge, action: int) -> str:
    return capital(words.action_name(known, action))


def _passing(known: Knowledge) -> Offer:
    public, turn, prompt = known.public, known.public.turn, known.prompt
    offer = Offer(actions.PASS, _label(known, actions.PASS))
    if prompt is Prompt.ACT:
        left, who = turn.actions + turn.free_moves + turn.free_attacks, name(public, public.actor())
        unused = f"{who} leaves {counted(left, 'action')} unused." * bool(left)
        is_idle = turn.actions == ACTIONS_EACH
        return replace(offer, confirm=unused) if is_idle else replace(offer, effect=unused)
    if prompt is Prompt.REACT:
        return with_fate(offer, public, public.victim(), [])
    if turn.is_defending() and public.figure(turn.attacker) is not None:
        return replace(offer, effect=unopposed(public))
    if prompt is Prompt.ORDER_GRUNT:
        return replace(offer, effect="The grunts who are left still act, after the heroes.")
    if prompt is Prompt.RECYCLE:
        cards = counted(min(known.allowance(), known.piles.exhausted), "exhausted card")
        return replace(offer, label=f"Keep the hand, and recycle {cards}")
    if prompt is Prompt.MOVE_ON and public.actor().square == public.map.exit:
        leaves = f"{name(public, public.actor())} is on the exit, and so leaves the mission."
        return replace(offer, confirm=leaves * public.exit_is_open())
    return offer


def _picking(known: Knowledge, action: int) -> Offer:
    public, variant = known.public, known.variant
    character = public.characters[action - actions.PICK]
    offer = Offer(action, _label(known, action), [character_key(character.number)], is_listed=True)
    if known.prompt is Prompt.VICTIM:
        label = f"Let {name(public, character)} defend"
        return with_fate(replace(offer, label=label), public, character, [])
    if known.prompt is Prompt.FIRST_HERO:
        later = [one for one in public.standing() if one.is_hero() and one is not character]
        later.sort(key=lambda hero: (hero.seat - character.seat) % variant.players)
        return replace(offer, effect=f"Then {names(public, later)}.")
    gear = [variant.cards[card].title for card in character.gear if card != NO_CARD]
    return replace(offer, effect=f"Carries: {', '.join(gear) or 'nothing'}.")


def _looking_up(known: Knowledge, action: int) -> Offer:
    square = known.public.map.mission_blips[action - actions.PICK_OTHER]
    label, chance = f"Look for somebody on {name_of(square)}", search_chance(known.public, square)
    return Offer(action, label, [token_key("search", square)], chance=chance, is_listed=True)


def _placing(known: Knowledge, action: int) -> Offer:
    public, turn, mission = known.public, known.public.turn, known.public.mission
    if known.prompt is Prompt.GUN_BOARD:
        board = board_name(public.map, action - actions.GUN_BOARD)
        return Offer(action, f"Put the gun on the {board}")
    if offers_squares(known.prompt):
        spot = outline_of(square_of(public, known.prompt, action))
        return Offer(action, _label(known, action), spot=spot)
    arcs = public.map.sight.arcs([mission.guns[turn.gun]], [action - actions.FACING])
    faced = [character for character in public.on_board() if arcs[character.square]]
    return Offer(
        action,
        _label(known, action),
        effect=f"It covers {counted(sum(map(bool, arcs)), 'square')}.",
        risk=f"{names(public, faced)} would start in its arc." * bool(faced),
    )


def _next_mission(known: Knowledge, action: int) -> Offer:
    sides = {actions.PLAY_RESCUE: RESCUE, actions.PLAY_RESUPPLY: RESUPPLY}
    mission = known.variant.maps[sides.get(action, known.public.missions_won)]
    effect = f"{capital(goals.any_squads_task(mission))}."
    if action not in sides:
        return Offer(action, f"Go on to {mission.title}", effect=effect)
    risk = "Whoever is killed or left behind there is missing from the next mission."
    return Offer(action, f"Play the side mission {mission.title}", effect=effect, risk=risk)

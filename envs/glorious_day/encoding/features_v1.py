"""What version 1 adds to the features of the Marines' actions."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.glorious_day.analysis.goals import find_objective
from xenogym.envs.glorious_day.analysis.odds import chance_to_fall
from xenogym.envs.glorious_day.encoding import layouts_v1
from xenogym.envs.glorious_day.encoding.card_encoder import CardEncoder
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.cards import Verb, amount, stat_change
from xenogym.envs.glorious_day.model.components import DEFENCE, Prompt
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries import deployment


def write_row(known: Knowledge, cards: CardEncoder, action: i64, writer: ObservationWriter) -> None:
    """All but `usual`, which is found once for all the rows."""
    public, card = known.public, _card_concerned(known, action)
    if card != NO_CARD:
        cards.write_effects(card, writer)
    elif known.is_setting_up and known.prompt is not Prompt.START_GEAR:
        _site(known, action, writer)
    if known.prompt is Prompt.VICTIM:
        defence = stat(known.variant, public.characters[action - actions.PICK], DEFENCE)
        writer.fraction(layouts_v1.FALLS, chance_to_fall(defence, public.attacker().size))
    elif known.prompt is Prompt.REACT:
        listed = [] if card == NO_CARD else known.variant.cards[card].played_effects()
        defence = stat(known.variant, public.victim(), DEFENCE) + stat_change(listed, DEFENCE)
        size = public.attacker().size - amount(listed, Verb.HIT)
        writer.fraction(layouts_v1.FALLS, chance_to_fall(defence, size))


def _card_concerned(known: Knowledge, action: i64) -> i64:
    if known.prompt is Prompt.BEARER:
        return known.public.turn.gear_on_offer
    if actions.UNEQUIP <= action < actions.PICK:
        return known.public.actor().gear[action - actions.UNEQUIP]
    return actions.card_of(action) if actions.is_card(action) else i64(NO_CARD)


def _site(known: Knowledge, action: i64, writer: ObservationWriter) -> None:
    public, turn = known.public, known.public.turn
    square, character = _square(known, action), public.standing()[0]
    if turn.actor != NOBODY:
        character = public.actor()
        writer.count(layouts_v1.IN_THE_ARC, int(public.is_covered(square)))
    elif known.prompt is Prompt.GUN_FACING:
        _arc(public, square, action - actions.FACING, writer)
    grid = public.grid
    writer.count(
        layouts_v1.SITE_TO_GOAL, grid.steps(find_objective(known, character).square, square)
    )
    writer.count(
        layouts_v1.SITE_TO_ENTRY, min([grid.steps(at, square) for at in public.mission.entries])
    )


def _square(known: Knowledge, action: i64) -> i64:
    """Where the gun or the character would stand."""
    public, prompt = known.public, known.prompt
    if action == actions.PASS or prompt is Prompt.GUN_FACING:
        is_gun = prompt is not Prompt.START_SQUARE
        return public.mission.guns[public.turn.gun] if is_gun else public.actor().square
    if prompt is Prompt.GUN_BOARD:
        return deployment.squares_of_board(public, action - actions.GUN_BOARD)[0]
    return deployment.square_of(public, prompt, action)


def _arc(public: Public, gun: i64, facing: i64, writer: ObservationWriter) -> None:
    arc = public.map.sight.arcs([gun], [facing])
    writer.count(layouts_v1.SITE_ARC, arc.count(1))
    writer.count(layouts_v1.IN_THE_ARC, sum(arc[friend.square] for friend in public.standing()))

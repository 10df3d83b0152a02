"""What the deciding seat of the duel is asked, and each of its moves with its odds."""

from dataclasses import replace

from xenogym.envs.aliens1989.display.phrases import LIKELY, prose, share
from xenogym.envs.aliens1989.duel.display import briefing, odds, scene, words
from xenogym.envs.aliens1989.duel.model.variant import MANOEUVRES, MOVE, OPEN, STRIKES
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.duel.rules.legal import legal_actions
from xenogym.envs.aliens1989.duel.rules.public import Prompt
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, END, PICK
from xenogym.envs.aliens1989.model.components import Control
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import capital, counted


def question(known: Knowledge) -> str:
    public = known.public
    if public.prompt is Prompt.RETREAT:
        return f"The Queen's {STRIKES[public.strike]} strikes: retreat to a square, or take it"
    if public.prompt is Prompt.RIPLEY and public.stunned:
        return "The Queen is stunned, so there is no combat this turn"
    if public.prompt is Prompt.RIPLEY and not public.off_balance:
        return "Sweep, Defend, or click a square to Move"
    return (
        "Click the Queen's square for this turn"
        if public.prompt is Prompt.QUEEN
        else words.prompt(known)
    )


def offers(known: Knowledge) -> list[Offer]:
    page, made = scene.blank_page(known.variant), []
    for action in legal_actions(known):
        square = NOWHERE if known.public.prompt is Prompt.TACTIC else scene.square_of(known, action)
        spot = None if square == NOWHERE else page.spot(square)
        offer = Offer(action, capital(words.action_name(known, action)), spot=spot)
        made.append(_explained(known, offer, action, square))
    return sorted(made, key=lambda offer: offer.action == END)


def _explained(known: Knowledge, offer: Offer, action: int, square: int) -> Offer:
    match known.public.prompt:
        case Prompt.TACTIC:
            return replace(offer, effect=_tactic(known, action - ALIEN_PICK))
        case Prompt.QUEEN:
            return replace(offer, effect=_queens_move(known, square))
        case Prompt.RETREAT if action == END:
            return _stand(known, offer)
        case Prompt.RETREAT:
            return replace(offer, cost="next turn's Move", effect="The strike misses.")
    if action == OPEN:
        return replace(offer, effect="A grab beside it can then throw the Queen out.")
    if known.public.stunned:
        return replace(offer, effect="The Queen then gets up.")
    if square != NOWHERE:
        return replace(offer, risk=_combat(known, MOVE) if _is_reached(known, square) else "")
    return _manoeuvre(known, offer, action - PICK)


def _penalty(known: Knowledge) -> int:
    return known.variant.penalty(known.public.turn, known.public.wounded)


def _is_reached(known: Knowledge, ripley: int) -> bool:
    variant = known.variant
    return variant.grid.range(variant.queen_squares(ripley, known.public.queen)[0], ripley) == 1


def _combat(known: Knowledge, manoeuvre: int) -> str:
    """A hive's tactic is a secret, so Ripley is given the odds against each."""
    variant = known.variant
    if variant.control is Control.HIVE:
        return " ".join(briefing.against_each_tactic(variant, manoeuvre, _penalty(known)))
    return f"Combat: {odds.combat(variant, manoeuvre, variant.tactic_by_roll, _penalty(known))}."


def _manoeuvre(known: Knowledge, offer: Offer, manoeuvre: int) -> Offer:
    variant, public = known.variant, known.public
    if not _is_reached(known, public.ripley):
        return replace(offer, effect="The Queen cannot reach Ripley this turn.")
    can_win = public.airlock_open and variant.to_airlock(public.ripley) == 0
    chances = odds.chances(variant, manoeuvre, variant.tactic_by_roll, _penalty(known))
    chance = chances["G"] * odds.HEAVE if can_win else chances["S"]
    return replace(
        offer,
        label=f"{offer.label}, to {'throw her out' if can_win else 'stun her'}",
        chance=None if variant.control is Control.HIVE else chance,
        effect=_combat(known, manoeuvre),
    )


def _tactic(known: Knowledge, tactic: int) -> str:
    return " ".join(
        f"Against {name.title()}: {odds.combat(known.variant, number, [tactic], _penalty(known))}."
        for number, name in enumerate(MANOEUVRES)
    )


def _queens_move(known: Knowledge, square: int) -> str:
    variant, public = known.variant, known.public
    if variant.grid.range(square, public.ripley) > 1:
        return "She cannot reach Ripley this turn."
    tactics = variant.tactic_by_roll if known.tactic == NONE else [known.tactic]
    ways = sum(one != NOWHERE for one in variant.retreats(public.ripley, square))
    return prose(
        f"Combat: {odds.combat(variant, public.manoeuvre, tactics, _penalty(known))}.",
        f"Ripley has {counted(ways, 'square')} to retreat to."
        if ways
        else "Ripley cannot retreat.",
    )


def _stand(known: Knowledge, offer: Offer) -> Offer:
    variant, public = known.variant, known.public
    table = variant.damage[public.strike]
    losing = share(table, odds.losing_letters(public.wounded), variant.melee)
    return replace(
        offer,
        label="Stand her ground, and come through unhurt",
        chance=share(table, ".", variant.melee),
        risk=f"Ripley is: {odds.strike(variant, public.strike, public.wounded)}.",
        confirm=f"This loses the duel {losing:.0%} of the time." * (losing >= LIKELY),
    )

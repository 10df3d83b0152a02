"""What Done means at each question, and when it is a likely slip."""

from dataclasses import replace

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted
from xenogym.envs.xcom.display import outcomes
from xenogym.envs.xcom.display.names import ZONE_NAMES
from xenogym.envs.xcom.model import bits, components as box
from xenogym.envs.xcom.model.cards import Verb
from xenogym.envs.xcom.rules import abilities
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt


def done(known: Knowledge, offer: Offer) -> Offer:
    public, prompt, zone = known.public, known.question.prompt, known.question.zone
    if prompt in (Prompt.ASSIGN, Prompt.RESEARCH):
        return _sent(public, offer, zone)
    if prompt in (Prompt.BEFORE_ROLL, Prompt.NEXT_ENEMY):
        effect = f"No more rolls for {ZONE_NAMES[zone]} this round."
        risk, confirm = outcomes.if_left(public, zone), outcomes.disaster(public, zone)
        return replace(offer, effect="" if risk else effect, risk=risk, confirm=confirm)
    if prompt is Prompt.AFTER_ROLL:
        return _accept(known, offer)
    if prompt is Prompt.INTERCEPTORS:
        return _flown(public, offer)
    if prompt is Prompt.FUND:
        return _funded(public, offer)
    if prompt is Prompt.MISSION and public.mission != NO_CARD:
        return replace(offer, label=f"Keep {public.variant.missions[public.mission].name}")
    if prompt is Prompt.RECRUIT:
        lost = counted(public.budget, "spare credit")
        return replace(offer, label="Recruit no more", risk=f"You give up {lost}.")
    if prompt is Prompt.BUY:
        return replace(offer, confirm=f"You lose {counted(known.orders.points, 'point')}.")
    return replace(offer, label="Use no more cards") if prompt is Prompt.LAST_CARDS else offer


def _sent(public: Public, offer: Offer, zone: int) -> Offer:
    if public.forces.at(zone):
        return replace(offer, label="Send no more", effect=outcomes.prospects(public, zone))
    offer = replace(offer, label=f"Send nothing to {ZONE_NAMES[zone]}")
    harm = outcomes.if_left(public, zone)
    if zone == box.FINAL_MISSION:
        harm = "You cannot win this round."
    if zone >= box.BASE and public.can_assign(zone):
        return replace(offer, confirm=outcomes.disaster(public, zone) or harm)
    return replace(offer, risk=harm)


def _flown(public: Public, offer: Offer) -> Offer:
    threatened = public.with_ufos() & public.unfallen()
    bare = bits.members(threatened & ~public.forces.manned())
    risk = " ".join(outcomes.if_left(public, zone) for zone in bare)
    confirm = " ".join(filter(None, (outcomes.disaster(public, zone) for zone in bare)))
    if bare and not public.forces.on_continents():
        confirm = confirm or "No continent will be defended."
    can_help = public.forces.count(box.RESERVE, box.INTERCEPTOR) > 0
    return replace(offer, label="Send no more", risk=risk, confirm=confirm * can_help)


def _funded(public: Public, offer: Offer) -> Offer:
    short = public.bill() - public.budget
    offer = replace(offer, label="Take no more")
    if short <= 0:
        return replace(offer, effect=f"The bill is covered, with {-short} to spare for recruits.")
    harm = f"You are {counted(short, 'credit')} short, which adds {short} panic."
    return replace(offer, confirm=harm) if public.fund else replace(offer, risk=harm)


def _accept(known: Knowledge, offer: Offer) -> Offer:
    public, zone = known.public, known.question.zone
    gain, loss = outcomes.on_the_table(public)
    usable = abilities.usable(public, known.deciding, known.variant.card_sets.after_roll)
    cards = [public.cards[number] for number in bits.members(usable)]
    can_save = any(card.amount(Verb.SAVE) or card.amount(Verb.REALIEN) for card in cards)
    is_deadly = outcomes.is_deadly(zone)
    confirm = "A card could still prevent this loss." if loss and can_save and is_deadly else ""
    return replace(offer, effect=gain, risk=loss, confirm=confirm)

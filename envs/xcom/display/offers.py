"""Each legal action as it is offered at the table, with its cost, its effect and its risk."""

from dataclasses import replace

from xenogym.envs.core.engine.sentinels import NO_CARD, NOWHERE
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import capital, counted, percent
from xenogym.envs.xcom.analysis.analysis import Analysis
from xenogym.envs.xcom.display import cards, chances, outcomes, passing, things, words
from xenogym.envs.xcom.display.names import UNIT_NAMES, ZONE_NAMES
from xenogym.envs.xcom.display.runs import by_prompt, sending
from xenogym.envs.xcom.model import actions, bits, components as box, groups
from xenogym.envs.xcom.model.cards import Effect, Verb
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import invader, schedule
from xenogym.envs.xcom.rules.timed.schedule import Phase

FEW_OFFERS = 6  # With no more than these, each has a button.
DRAWING = (Verb.ENEMY, Verb.SALVAGE, Verb.CYCLE, Verb.PEEK)
SENDING = (Prompt.ASSIGN, Prompt.RESEARCH)


def offers(analysis: Analysis, legal: list[int]) -> list[Offer]:
    """The moves come first, then the runs, then passing, and last the bot."""
    known, steps = analysis.known, by_prompt.runs(analysis, legal)
    goals = {step.action: step.goal for step in steps if not step.is_run}
    plain = [
        replace(_offer(known, action), goal=goals.get(action), reveals=_reveals(known, action))
        for action in legal
    ]
    made = [offer for offer in plain if offer.action != actions.DONE]
    made += [step for step in steps if step.is_run]
    made += [offer for offer in plain if offer.action == actions.DONE]
    made.append(by_prompt.by_the_bot(known))
    # A run on the table is a shorter way to a move that is there already, and needs no button.
    others = [one for one in made if not (one.is_run and one.on)]
    is_few = len(others) <= FEW_OFFERS
    return [replace(one, is_listed=True) if is_few and one in others else one for one in made]


def _offer(known: Knowledge, action: int) -> Offer:
    offer = Offer(action, capital(words.action_name(known, action)))
    if action == actions.DONE:
        return passing.done(known, offer)
    if action == actions.ROLL:
        return _roll(known.public)
    if actions.is_card(action):
        return cards.use(known.public, action - actions.CARD)
    if known.is_invader:
        return _order(known, offer, action)
    if actions.is_pick(action):
        return _pick(known, offer, action - actions.PICK)
    if actions.is_zone(action):
        return _zone(known, offer, action - actions.ZONE)
    if actions.is_soldier(action):
        return _soldier(known, offer, action - actions.SOLDIER)
    return _add(known, offer) if action == actions.ADD else _remove(known, offer)


def _roll(public: Public) -> Offer:
    roll, zone = chances.next_roll(public), public.attempt.zone
    return Offer(
        actions.ROLL,
        f"Roll {counted(roll.dice, 'die', 'dice')} once to {outcomes.aim(public, zone)}",
        chance=roll.finishes(),
        risk=outcomes.loss_risk(public, roll.loses()),
    )


def _send(public: Public, offer: Offer, zone: int, unit: int) -> Offer:
    return replace(
        offer,
        on=[things.zone(zone) if unit >= box.SOLDIER_KINDS else things.unit(box.RESERVE, unit)],
        cost="1 credit",
        effect=outcomes.prospects(outcomes.with_units(public, zone, [unit]), zone),
        risk=outcomes.overspending(public, 1),
        repeats=True,
    )


def _recruit(known: Knowledge, offer: Offer, unit: int) -> Offer:
    ready = known.public.forces.count(box.RESERVE, unit)
    effect = f"{ready} in reserve now."
    if unit < box.SOLDIER_KINDS:
        effect = f"{capital(cards.skills(known.variant.skills[unit // 2]))}."
    cost = "1 spare credit" if known.question.prompt is Prompt.RECRUIT else ""
    return replace(
        offer, on=[things.stock(unit)], cost=cost, effect=effect, is_listed=True, repeats=True
    )


def _add(known: Knowledge, offer: Offer) -> Offer:
    public, question = known.public, known.question
    if question.prompt is Prompt.FUND:
        effect = f"Budget {public.budget + 1}, and {public.fund - 1} left in the fund."
        return replace(offer, effect=effect, repeats=True)
    if question.prompt is Prompt.RECRUIT:
        return _recruit(known, offer, box.INTERCEPTOR)
    if question.prompt is Prompt.WHICH_WAY:
        return replace(offer, cost="1 credit", risk=outcomes.overspending(public, 1))
    return _send(public, offer, question.zone, box.unit_for(question.zone))


def _remove(known: Knowledge, offer: Offer) -> Offer:
    if known.question.prompt is Prompt.OLD_MISSION:
        effect = "Its soldiers return to the reserve."
        return replace(offer, effect=effect, confirm="Its progress and its reward are lost.")
    return replace(offer, effect="It returns to the reserve, and the bill falls by 1.")


def _zone(known: Knowledge, offer: Offer, zone: int) -> Offer:
    public, prompt = known.public, known.question.prompt
    if prompt is Prompt.INTERCEPTORS:
        return _send(public, offer, zone, box.INTERCEPTOR)
    offer = replace(offer, on=[things.zone(zone)])
    if prompt is Prompt.NEXT_CONTINENT:
        return replace(offer, effect=outcomes.prospects(public, zone))
    effect = known.question.pending.effect
    if effect.verb is not Verb.PANIC:
        return replace(offer, effect=_aimed(public, effect, zone))
    panic = min(max(public.panic_at(zone) + effect.number, 0), box.FALLEN)
    change = f"Panic goes from {public.panic_at(zone)} to {panic}"
    risk = f"{ZONE_NAMES[zone]} falls." if panic == box.FALLEN else ""
    ufos = counted(public.ufos_at(zone), "UFO")
    return replace(offer, effect=f"{change}, with {ufos} there.", risk=risk)


def _aimed(public: Public, effect: Effect, zone: int) -> str:
    if effect.verb is Verb.MOVE:
        there = counted(public.forces.at(zone), UNIT_NAMES[box.unit_for(zone)])
        return f"It has {there}. One goes there, or comes back."
    if effect.verb is Verb.PROGRESS:
        name, missing = public.cards[public.card_in_lab(zone)].name, public.markers_missing(zone)
        left = max(0, missing - effect.number)
        return f"{name} will need {left} more." if left else f"{name} is researched."
    before = public.ufos_at(zone)
    after = max(0, before + (-1 if effect.verb is Verb.LIFT else effect.number))
    panic = f", at panic {public.panic_at(zone)}" if zone < box.CONTINENTS else ""
    return f"UFOs there go from {before} to {after}{panic}."


def _soldier(known: Knowledge, offer: Offer, soldier: int) -> Offer:
    public, question = known.public, known.question
    if question.prompt is Prompt.BEFORE_ROLL:
        return _join(public, offer, soldier)
    if question.is_recall():
        return replace(offer, on=[things.unit(question.zone, soldier)])
    if question.zone != NOWHERE:
        return _send(public, offer, question.zone, soldier)
    offer = replace(offer, on=[things.unit(box.RESERVE, soldier)])
    if question.prompt is Prompt.PLACE_SOLDIER:
        card = public.cards[question.card]
        label = f"Place one {UNIT_NAMES[soldier]} on {card.name}"
        return replace(offer, label=label, effect="He is back when the round ends.")
    if question.pending.effect.verb is Verb.ELITE:
        return replace(offer, effect="He will roll 1 more die.")
    return _recruit(known, offer, soldier)


def _join(public: Public, offer: Offer, soldier: int) -> Offer:
    twin = public.clone()
    twin.attempt.team += groups.one(soldier)
    roll = chances.next_roll(twin)
    dice = f"{counted(roll.dice, 'die', 'dice')}: {percent(roll.finishes())} in one roll"
    return replace(
        offer,
        on=[things.unit(public.attempt.zone, soldier)],
        effect=f"Only those whom you pick roll, and are at risk. {dice}.",
        risk=outcomes.loss_risk(twin, roll.loses()),
    )


def _pick(known: Knowledge, offer: Offer, index: int) -> Offer:
    public, prompt = known.public, known.question.prompt
    if prompt is Prompt.NEXT_ENEMY:
        aimed = chances.about_to_roll(public, box.BASE, index)
        roll = chances.next_roll(aimed)
        effect = f"{percent(roll.finishes())} in one roll. You may use cards first."
        risk = outcomes.loss_risk(aimed, roll.loses())
        return replace(offer, on=[things.slot(box.BASE, index)], effect=effect, risk=risk)
    if prompt is Prompt.CRISIS:
        return _crisis(known, offer, index)
    if prompt is Prompt.MISSION:
        mission = known.offered_missions()[index]
        offer = replace(offer, label=f"Take {mission.name}", effect=cards.reward(mission))
        return replace(
            offer,
            on=[things.choice(actions.PICK + index)],
            is_listed=True,
            confirm=_mission_lost(public),
        )
    offer = replace(offer, on=[things.card(bits.nth(known.hand, index))])
    if prompt is Prompt.DISCARD:
        return replace(offer, effect="You draw another in its place.")
    return _research(public, offer, known.card_in_hand(index).name, known.question.zone)


def _crisis(known: Knowledge, offer: Offer, index: int) -> Offer:
    first, crisis = known.offered_crises()[0], known.offered_crises()[index]
    damage = sum(effect.number for effect in crisis.effects if effect.verb is Verb.DAMAGE)
    is_fatal = known.public.damage + damage >= box.OVERRUN
    return replace(
        offer,
        label=f"Suffer {'the other ' * (index > 0 and crisis.name == first.name)}{crisis.name}",
        on=[things.choice(actions.PICK + index)],
        effect=cards.effects_rule(crisis.effects),
        confirm="Unless it is repaired first, the base is overrun and you lose." * is_fatal,
    )


def _mission_lost(public: Public) -> str:
    has_progress = any(slot.is_done() or slot.markers for slot in public.slots(box.MISSION))
    if not has_progress:
        return ""
    return f"{public.variant.missions[public.mission].name} is discarded, with its progress."


def _research(public: Public, offer: Offer, name: str, zone: int) -> Offer:
    offer = replace(offer, label=f"Research {name}", effect="Next you send scientists.")
    if public.card_in_lab(zone) == NO_CARD:
        return offer
    lost = f"{public.cards[public.card_in_lab(zone)].name} is discarded"
    if not public.markers(zone):
        return replace(offer, risk=f"{lost}.")
    markers = counted(public.markers(zone), "success", "successes")
    return replace(offer, confirm=f"{lost}, with its {markers}.")


def _order(known: Knowledge, offer: Offer, action: int) -> Offer:
    """One of the invader's."""
    public, prompt = known.public, known.question.prompt
    if prompt is Prompt.SCRAMBLE:
        return replace(offer, effect="It comes at a random moment among your attacks, not after.")
    cost = counted(invader.price(known.variant.prices, action), "point") * (prompt is Prompt.BUY)
    offer = replace(offer, cost=cost, repeats=True)
    if action == actions.BUY_ENEMY:
        effect = f"If it survives, it damages the base, now at {public.damage} of {box.OVERRUN}."
        return replace(offer, label="Send an enemy into the base", effect=effect)
    if action == actions.BUY_CRISIS:
        return replace(offer, label="Cause a crisis", effect="XCOM draws two, and suffers one.")
    zone = action - actions.ZONE
    twin = public.clone()
    twin.add_ufos(zone, known.expected_at(zone) + 1)
    if zone == box.ORBIT:
        twin.add_ufos(zone, -len(known.orders.descents))
    effect = f"If XCOM destroys none: {outcomes.if_left(twin, zone)}"
    label = f"Send a UFO {'down ' * (prompt is Prompt.DESCEND)}to {ZONE_NAMES[zone]}"
    return replace(offer, label=label, on=[things.zone(zone)], effect=effect)


def _reveals(known: Knowledge, action: int) -> bool:
    """Even that the app had nothing to call in a gap is news, so ending an action reveals."""
    public = known.public
    if public.phase is Phase.PLANNING or _leaves_more_to_do(known, action):
        return False
    if public.phase is Phase.TIMED and public.open_gap() < schedule.GAPS:
        return True
    due = [effect for card in public.crisis_pile for effect in public.variant.crises[card].effects]
    if actions.is_card(action):
        due += public.cards[action - actions.CARD].effects
    if public.attempt.zone == box.MISSION:
        due += public.variant.missions[public.mission].rewards
    return any(effect.verb in DRAWING for effect in [*due, known.question.pending.effect])


def _leaves_more_to_do(known: Knowledge, action: int) -> bool:
    """Whether the role is sure to be asked again in the same action."""
    public, question = known.public, known.question
    if action == actions.DONE or actions.is_card(action) or sending.inputs_left(public) < 2:
        return False
    if question.prompt is Prompt.FUND:
        return public.fund > 1
    if question.prompt is Prompt.INTERCEPTORS:
        return public.forces.count(box.RESERVE, box.INTERCEPTOR) > 1
    if question.prompt in SENDING:
        return sending.room(public, question.zone) > (0 if actions.is_pick(action) else 1)
    return False

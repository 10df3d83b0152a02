"""Evil's offers that move or spawn a creature, and the runs that do so in one click."""

from dataclasses import replace

from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.display import things
from xenogym.envs.alone.display.card_words import sector_name, title, token_name
from xenogym.envs.alone.display.effect_words import dice, kind_name
from xenogym.envs.alone.display.floors import SECTOR_CENTRES, next_sector, sector_outline, way
from xenogym.envs.alone.display.offers.chances import Attack
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import ANY, SPEED, Verb
from xenogym.envs.alone.model.geometry import DIRECTIONS, has, members
from xenogym.envs.alone.rules.evil_side import placement
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.secret_map import Creature
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted


def slots(known: EvilKnowledge) -> str:
    return f"{known.public.slot_cost()} of {counted(known.public.free_slots(), 'free slot')}"


def _card_in_play(known: EvilKnowledge, card: int = printed.FACE_DOWN) -> str:
    """It is the same just before `card` is played as while it is, and differs for the next one."""
    public, used = known.public, known.public.progress.slots_used
    if known.question.prompt is Prompt.REACTION:
        return f"{public.clock}:{used + public.slot_cost()}:{card}"
    played = public.progress.reactions
    return f"{public.clock}:{used}:{played[-1][1] if played else card}"


def _sending(creature: Creature, sector: int, card: str) -> str:
    return f"send:{creature.token}:{creature.sector}:{sector}:{card}"


# Choosing a creature


def token_offer(known: EvilKnowledge, token: int) -> Offer:
    prompt, creature = known.question.prompt, known.map.creature(token)
    is_face_down = prompt in (Prompt.REACTION, Prompt.STANDARD)
    goal = f"pick:{token}:{_card_in_play(known)}" if is_face_down else None
    if creature is None:
        return replace(_newcomer(known, token), goal=goal)
    verb = {Prompt.REMOVAL: "Remove", Prompt.PULL: "Pull"}.get(prompt, "Move")
    label = f"{verb} {token_name(token)} from {sector_name(creature.sector)}"
    offer = Offer(actions.TOKEN + token, label, [things.token(creature.kind, token)], goal=goal)
    if prompt is Prompt.REMOVAL:
        return replace(offer, effect="It leaves the map, and may be spawned again.", is_listed=True)
    if prompt is Prompt.PULL:
        step = destination(known, creature, known.map.towards_hero(creature.sector))
        return replace(offer, path=step.path, effect=step.effect, confirm=step.confirm)
    return replace(offer, effect="Then choose where it goes.", group="Move")


def _newcomer(known: EvilKnowledge, token: int) -> Offer:
    kind = printed.kind_of(token)
    row = known.public.species(kind, False)
    return Offer(
        actions.TOKEN + token,
        f"Spawn a {kind_name(kind)}",
        [things.species(kind)],
        effect=f"In the dark: {dice(row.dice_dark)}, fear {row.fear_dark}. Speed {row.speed}.",
        group="Spawn",
        is_listed=True,
    )


# Choosing where it goes


def destination(known: EvilKnowledge, creature: Creature, sector: int) -> Offer:
    name, start = token_name(creature.token), creature.sector
    offer = Offer(actions.SECTOR + sector, "", [things.sector(sector)], group="Move")
    if sector == start:
        return replace(offer, label=f"Leave {name} in {sector_name(start)}", is_listed=True)
    stop = placement.landing(known.public, known.map, creature, sector)
    offer = replace(
        offer,
        label=f"Send {name} to {sector_name(sector)}",
        path=way(known.map.station, start, stop),
        risk=f"It is stopped in {sector_name(stop)}." * (stop != sector),
        goal=_sending(creature, sector, _card_in_play(known)),
    )
    return offer if stop == start else _on_entering(known, creature, stop, offer)


def arrival(known: EvilKnowledge, sector: int) -> Offer:
    boss, token = known.public.mission(printed.RED).boss, known.map.it
    if boss is not None and known.question.prompt is Prompt.BOSS_START:
        creature = Creature(printed.BOSS_TOKEN, boss.kind, sector)
    else:
        creature = Creature(token, printed.kind_of(token), sector)
    label = f"Put {token_name(creature.token)} in {sector_name(sector)}"
    offer = Offer(actions.SECTOR + sector, label, [things.sector(sector)])
    return _on_entering(known, creature, sector, offer)


def _on_entering(known: EvilKnowledge, creature: Creature, sector: int, offer: Offer) -> Offer:
    offer = replace(offer, effect=_noticed(known, creature, sector))
    if not has(known.map.mines, sector):
        return offer
    wounds, mine = known.variant.numbers.mine_wounds, f"The mine in {sector_name(sector)}"
    if creature.wounds + wounds >= known.public.toughness(creature.is_boss()):
        return replace(offer, confirm=f"{mine} kills it.")
    return replace(offer, risk=f"{mine} deals it {counted(wounds, 'wound')}.")


def _noticed(known: EvilKnowledge, creature: Creature, sector: int) -> str:
    public, secret_map = known.public, known.map
    if sector == secret_map.hero:
        seen = secret_map.sighting(sector, public.progress.rooms[printed.RED])
        fear = public.species(creature.kind, creature.is_boss()).fear(seen.lit) + creature.fear
        attack = dice(Attack(creature.glimpse(), seen).dice(public))
        fright = f"costs him {fear} self-control, and " * creature.unmet
        return f"It reaches the Hero, {fright}attacks with {attack} if he ends his turn there."
    distance = f"{counted(secret_map.from_hero(sector), 'step')} from the Hero."
    if not secret_map.is_hidden(sector):
        return f"{distance} He sees it."
    if secret_map.quiet or not public.progress.round:
        return f"{distance} It makes no noise."
    unless = "If he cannot see it, he" if has(secret_map.lit, sector) else "He"
    direction = DIRECTIONS[secret_map.way_from_hero(sector)]
    return f"{distance} {unless} hears a noise from the {direction}."


# Runs


def move_runs(known: EvilKnowledge, legal: list[int]) -> list[Offer]:
    """While Evil chooses a creature to move, a click on a sector chooses the destination too."""
    question = known.question
    if question.prompt not in (Prompt.STANDARD, Prompt.MOVER):
        return []
    movers = (one for one in known.map.creatures if actions.TOKEN + one.token in legal)
    return [
        replace(run, action=actions.TOKEN + creature.token)
        for creature in movers
        for run in _sendings(known, creature, question.steps)
    ]


def _sendings(known: EvilKnowledge, creature: Creature, steps: int) -> list[Offer]:
    return [
        replace(
            destination(known, creature, sector),
            on=[],
            spot=sector_outline(SECTOR_CENTRES[sector]),
            is_run=True,
        )
        for sector in _within_reach(known, creature, steps)
    ]


def _within_reach(known: EvilKnowledge, creature: Creature, steps: int) -> list[int]:
    """Only where it would really arrive, so that a run's goal is gone once the run is over."""
    public, secret_map = known.public, known.map
    return [
        sector
        for sector in members(placement.destinations(public, secret_map, creature, steps))
        if creature.sector != sector == placement.landing(public, secret_map, creature, sector)
    ]


def pounces(known: EvilKnowledge, number: int, face_up: Offer) -> list[Offer]:
    """A card that begins with a move may send its strongest creature at the Hero in one click."""
    secret_map = known.map
    first, *others = known.variant.cards[number].branches
    if others or not first or first[0].verb is not Verb.MOVE:
        return []
    prey, move = next_sector(known), first[0]
    movers = map(
        secret_map.on_map, members(placement.movers(known.public, secret_map, move.subject))
    )
    able = [one for one in movers if prey in _within_reach(known, one, move.number)]
    if not able:
        return []
    creature = max(able, key=lambda one: known.public.species(one.kind, one.is_boss()).dice_dark)
    sent = destination(known, creature, prey)
    target = "at the Hero" if prey == secret_map.hero else "into his way"
    run = replace(
        face_up,
        label=f"{face_up.label}: {token_name(creature.token)} {target}",
        path=sent.path,
        effect=f"{face_up.effect} {sent.effect}",
        risk=sent.risk,
        confirm=sent.confirm,
        goal=_sending(creature, prey, _card_in_play(known, number)),
        is_run=True,
    )
    return [run]


def face_down_runs(analysis: EvilAnalysis, legal: list[int]) -> list[Offer]:
    """A click on a sector, a creature or a kind pays with the card that is least worth keeping."""
    known, public, secret_map = analysis.known, analysis.known.public, analysis.known.map
    spare = [card for card in known.hand if actions.FACE_DOWN + card in legal]
    if not spare:
        return []
    card = min(spare, key=analysis.cards.promise)
    movers = members(placement.movers(public, secret_map, ANY))
    newcomers = members(placement.newcomers(public, secret_map, ANY, 0))
    runs = [token_offer(known, token) for token in movers + newcomers]
    runs += [run for token in movers for run in _sendings(known, secret_map.on_map(token), SPEED)]
    cost = f"{title(known.variant.cards[card].name)} face down, and {slots(known)}"
    return [
        replace(run, action=actions.FACE_DOWN + card, cost=cost, is_run=True, is_listed=False)
        for run in runs
    ]

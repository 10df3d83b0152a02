"""Evil's moves, with what each does to the Hero and what he will notice of it."""

from dataclasses import replace

from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.display import cards, things
from xenogym.envs.alone.display.action_names import evil_name
from xenogym.envs.alone.display.card_words import room_name, title
from xenogym.envs.alone.display.effect_words import card_effect, danger_effect, kind_name, spelt
from xenogym.envs.alone.display.offers import evil_runs, sendings
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import ANY, IT, Effect, Verb
from xenogym.envs.alone.rules.evil_side import placement
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import capital, counted, listed

REFUSALS = {
    Prompt.REACTION: "Pass",
    Prompt.SWAP: "Leave the rooms as they are",
    Prompt.DANGER: "Place no more danger",
    Prompt.DARKEN: "Put out no more lights",
}
ARRIVALS = (Prompt.LAIR, Prompt.SPAWN_POINT, Prompt.BOSS_START)
# With team-mates, a hand may be filled straight after one of these without being asked.
BEFORE_A_DEAL = (Prompt.START, Prompt.DECK, Prompt.DANGER)


def offers(analysis: EvilAnalysis, legal: list[int]) -> list[Offer]:
    known, prompt = analysis.known, analysis.known.question.prompt
    plain = [_offer(known, action) for action in legal]
    if prompt is Prompt.DRAW or (prompt in BEFORE_A_DEAL and known.variant.evil_seats > 1):
        plain = [replace(offer, reveals=True) for offer in plain]
    if prompt is Prompt.REACTION:
        return _reactions(analysis, legal, plain)
    return [*evil_runs.chores(known, legal), *plain, *sendings.move_runs(known, legal)]


def _reactions(analysis: EvilAnalysis, legal: list[int], plain: list[Offer]) -> list[Offer]:
    """Of the cards that can send a creature at him in one click, only the best has a button."""
    known, (refusal, *plays) = analysis.known, plain
    face_up = {one: play for one, play in zip(legal[1:], plays) if one < actions.FACE_DOWN}
    pounces = [
        run
        for action in sorted(face_up, key=analysis.timely_value, reverse=True)
        for run in sendings.pounces(known, action - actions.FACE_UP, face_up[action])
    ]
    return [
        refusal,
        *evil_runs.passes(known, legal),
        *(replace(run, is_listed=run is pounces[0]) for run in pounces),
        *plays,
        *sendings.face_down_runs(analysis, legal),
    ]


def _offer(known: EvilKnowledge, action: int) -> Offer:
    if action == actions.PASS:
        return Offer(action, REFUSALS.get(known.question.prompt, "Pass"))
    if action >= actions.OPTION:
        return _option(known, action)
    if action >= actions.FACE_DOWN:
        card = action - actions.FACE_DOWN
        return Offer(
            action,
            capital(evil_name(known, action)),
            [things.in_hand(card)],
            cost=sendings.slots(known),
            effect="Move one creature up to its speed, or spawn one. He is not shown the card.",
            group="Play face down",
        )
    if action >= actions.FACE_UP:
        return _face_up(known, action - actions.FACE_UP)
    if action >= actions.TOKEN:
        return sendings.token_offer(known, action - actions.TOKEN)
    return _sector(known, action - actions.SECTOR)


def _face_up(known: EvilKnowledge, number: int) -> Offer:
    variant, card = known.variant, known.variant.cards[number]
    danger = danger_effect(variant, card) * known.map.is_hero_in_danger()
    obstacles = [_obstacle(known, branch) for branch in card.branches]
    return Offer(
        actions.FACE_UP + number,
        f"Play {title(card.name)}",
        [things.in_hand(number)],
        cost=sendings.slots(known),
        effect=f"{card_effect(variant, card)} {danger}".strip(),
        risk=obstacles[0] if all(obstacles) else "",
        group="Play face up",
        is_listed=True,
    )


def _obstacle(known: EvilKnowledge, effects: list[Effect]) -> str:
    """Why the first creature that these effects name cannot be moved or spawned, if so."""
    public, secret_map = known.public, known.map
    for effect in effects:
        if effect.verb is Verb.REMOVE:
            return "" if secret_map.creatures else "You have no creature to remove."
        if effect.verb in (Verb.MOVE, Verb.SPAWN) and effect.subject != IT:
            name = "creature" if effect.subject == ANY else kind_name(effect.subject)
            if effect.verb is Verb.MOVE:
                can_move = placement.movers(public, secret_map, effect.subject)
                return "" if can_move else f"You have no {name} that can move."
            can_spawn = placement.newcomers(public, secret_map, effect.subject, effect.number)
            return "" if can_spawn else f"No {name} can spawn now."
    return ""


def _option(known: EvilKnowledge, action: int) -> Offer:
    variant, question, option = known.variant, known.question, action - actions.OPTION
    if question.prompt is Prompt.BRANCH:
        effects = variant.cards[question.card].branches[option]
        label = f"{['First', 'Second'][option]} choice: {spelt(variant, effects)}"
        return Offer(action, label, risk=_obstacle(known, effects))
    offer = Offer(action, capital(evil_name(known, action)))
    if question.prompt is Prompt.DECK:
        return replace(offer, effect=cards.deck_summary(variant, option))
    deck = known.public.progress.decks[option]
    effect = f"You hold {known.cards_from(deck)}. {cards.deck_summary(variant, deck)}"
    return replace(offer, effect=effect, repeats=True)


def _sector(known: EvilKnowledge, sector: int) -> Offer:
    prompt, secret_map = known.question.prompt, known.map
    if prompt is Prompt.DESTINATION:
        return sendings.destination(known, secret_map.on_map(secret_map.it), sector)
    if prompt in ARRIVALS:
        return sendings.arrival(known, sector)
    action = actions.SECTOR + sector
    offer = Offer(action, capital(evil_name(known, action)), [things.sector(sector)])
    if prompt is not Prompt.START:
        return offer
    distances = [
        f"{counted(secret_map.station.distance(sector, secret_map.rooms[room]), 'step')} from "
        f"{room_name(room)} ({printed.COLOURS[colour]})"
        for colour, room in enumerate(known.public.progress.rooms)
    ]
    return replace(offer, effect=f"He is {listed(distances)}.")

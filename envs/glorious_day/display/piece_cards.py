"""The cards of characters, Aliens and blips."""

from typing import Literal

from xenogym.envs.core.engine.sentinels import NO_CARD, NOWHERE
from xenogym.envs.drawing.table import Card
from xenogym.envs.drawing.wording import capital, counted
from xenogym.envs.glorious_day.display import cards, rule_texts
from xenogym.envs.glorious_day.display.names import character_key, figure_key, figure_name, name
from xenogym.envs.glorious_day.model.components import REST, STATS, Status
from xenogym.envs.glorious_day.model.grid import name_of
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import has_own_abilities, stat
from xenogym.envs.glorious_day.rules.pieces import SECRET, Character, Figure
from xenogym.envs.glorious_day.rules.public import Public

FATES = {Status.EXITED: "got out", Status.CAPTIVE: "captive", Status.DEAD: "dead"}


def character_card(public: Public, character: Character) -> Card:
    variant, who = public.variant, name(public, character)
    facts = {"Dial": str(character.dial)} if character.square != NOWHERE else {}
    for which in range(REST):
        change = f" ({character.changes[which]:+} this round)" if character.changes[which] else ""
        facts[capital(STATS[which])] = f"{stat(variant, character, which)}{change}"
    if character.is_hero():
        facts["Orders"] = counted(variant.characters[character.number].rank, "grunt")
    if character.square != NOWHERE:
        facts["Square"] = name_of(character.square)
    gear = [variant.cards[card] for card in character.gear if card != NO_CARD]
    text = [*_notes(character), *_abilities(public, character)]
    text += [f"{capital(card.title)}. {cards.summary(card)}" for card in gear]
    status, state = _status(public, character), _state(public, character)
    return Card(character_key(character.number), who, status, facts, text, "marines", state)


def _notes(character: Character) -> list[str]:
    notes = ["The mission is to get this character out."] if character.wanted else []
    notes += [rule_texts.DOWN] if character.status is Status.DOWN else []
    return notes + ["Marked by a facehugger, so lost in a campaign's score."] * character.marked


def _abilities(public: Public, character: Character) -> list[str]:
    printed = public.variant.characters[character.number]
    heading = "Ability" if has_own_abilities(character) else "Only as a hero"
    return [f"{heading}. {text}" for text in cards.ability_texts(printed.abilities, printed.name)]


def _is_done(public: Public, character: Character) -> bool:
    """It is worth saying only while somebody is still to activate."""
    is_waiting = any(other.is_ready() for other in public.characters)
    return is_waiting and character.activated and character.number != public.turn.actor


def _status(public: Public, character: Character) -> str:
    parts = ["hero" if character.is_hero() else "grunt"]
    if character.square == NOWHERE:
        parts = [FATES[character.status]]
    elif character.is_standing():
        parts.append(f"dial {character.dial}")
        parts += ["done"] * _is_done(public, character)
    else:
        parts.append("down")
    parts += ["to be saved"] if character.wanted and character.square != NOWHERE else []
    return ", ".join(parts + ["marked"] * character.marked)


def _state(public: Public, character: Character) -> Literal["acting", "hurt", "spent", ""]:
    if character.number == public.turn.actor:
        return "acting"
    if character.status is Status.DOWN or character.number == public.turn.victim:
        return "hurt"
    return "spent" if character.square == NOWHERE or _is_done(public, character) else ""


def figure_card(known: Knowledge, figure: Figure) -> Card:
    public, size, blips = known.public, known.size(figure), known.variant.blips
    facts = {"Square": name_of(figure.square)}
    if public.anyone_stands():
        facts["Steps from the squad"] = str(public.steps_to_anyone(figure.square))
    if figure.blip:
        status = f"{blips[0]} to {blips[-1]} Aliens" if size == SECRET else counted(size, "Alien")
        text = [rule_texts.BLIP]
    else:
        status = "attacking" if figure.number == public.turn.attacker else ""
        text = [rule_texts.ALIEN]
        text.append(rule_texts.FACEHUGGER if figure.facehugger else rule_texts.DEFENDING)
    is_active = figure.number in (public.turn.attacker, public.turn.ordered_alien)
    title = capital(figure_name(figure))
    state: Literal["acting", ""] = "acting" if is_active else ""
    return Card(figure_key(figure), title, status, facts, text, "aliens", state)

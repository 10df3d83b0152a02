"""The features that depend only on a card."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.glorious_day.analysis.odds import firepower
from xenogym.envs.glorious_day.encoding import layouts, layouts_v1
from xenogym.envs.glorious_day.model.cards import Card, Effect, Verb, amount, has_verb, stat_change
from xenogym.envs.glorious_day.model.components import DEFENCE, CardType

HARMFUL: Final = [Verb.EXHAUST, Verb.DISCARD, Verb.SPAWN, Verb.SURGE, Verb.BREACH, Verb.HUGGER]


@final
@mypyc_attr(acyclic=True)
class Stamp:
    """The values of a row that are not zero, to be copied into other rows."""

    def __init__(self, row: bytearray) -> None:
        self._row = row
        self._places = vec[i64]([place for place in range(len(row)) if row[place]])

    def write(self, writer: ObservationWriter) -> None:
        for place in self._places:
            writer.data[writer.start + place] = self._row[place]


@final
@mypyc_attr(acyclic=True)
class CardEncoder:
    """The game keeps one, so that each card's effects are read only once."""

    def __init__(self, cards: list[Card]) -> None:
        self._kinds: list[Stamp] = []
        self._effects: list[Stamp] = []
        for card in cards:
            kind, effects = _blank_row(), _blank_row()
            _write_kind(card, kind)
            _write_effects(card, effects)
            self._kinds.append(Stamp(kind.data))
            self._effects.append(Stamp(effects.data))

    def write_kind(self, card: i64, writer: ObservationWriter) -> None:
        self._kinds[card].write(writer)

    def write_effects(self, card: i64, writer: ObservationWriter) -> None:
        """These columns are only in version 1 and later."""
        self._effects[card].write(writer)


def _blank_row() -> ObservationWriter:
    return ObservationWriter(layouts_v1.FEATURES.size, layouts_v1.FEATURES.version)


def _write_kind(card: Card, writer: ObservationWriter) -> None:
    listed = card.played_effects()
    writer.count(layouts.COST, card.cost)
    writer.flag(layouts.IS_MAIN_WEAPON, card.is_main_weapon)
    writer.flag(layouts.IS_BACKUP, card.backup)
    writer.flag(layouts.IS_EQUIPMENT, card.type is CardType.EQUIPMENT)
    writer.flag(layouts.IS_FREE_EVENT, bool(card.abilities.free))
    writer.flag(layouts.TURNS_DIAL, has_verb(listed, Verb.DIAL))
    writer.flag(layouts.CHANGES_STAT, has_verb(listed, Verb.MOD))
    writer.flag(layouts.SEALS, has_verb(listed, Verb.SEAL))
    writer.flag(layouts.HITS_ATTACKER, has_verb(listed, Verb.HIT))
    for effect in listed:
        if effect.verb is Verb.GRANT:
            writer.flag(layouts.GRANTS_ATTACK if effect.word == "attack" else layouts.GRANTS_MOVE)
    writer.count(layouts.RECYCLES, amount(listed, Verb.RECYCLE) + amount(listed, Verb.SALVAGE))


def _write_effects(card: Card, writer: ObservationWriter) -> None:
    abilities = card.abilities
    listed = card.played_effects() + abilities.on_activation + abilities.end_of_activation
    defence = stat_change(listed, DEFENCE) + abilities.bonuses[DEFENCE]
    figures = amount(listed, Verb.MOD) + sum(bonus for bonus in abilities.bonuses)
    writer.count(layouts_v1.ADDS_DIAL, amount(listed, Verb.DIAL))
    writer.count(layouts_v1.ADDS_DEFENCE, defence)
    writer.count(layouts_v1.ADDS_FIGURES, figures - defence)
    writer.count(layouts_v1.DEALS_HITS, amount(listed, Verb.HIT))
    writer.count(layouts_v1.ADDS_ACTIONS, sum(effect.verb is Verb.GRANT for effect in listed))
    writer.count(layouts_v1.DRAWBACKS, sum(_drawback(effect) for effect in listed))
    writer.flag(layouts_v1.FOR_EVERYONE, any(effect.everyone for effect in listed))
    writer.flag(layouts_v1.IS_REACTION, bool(abilities.react))
    writer.flag(layouts_v1.REROLLS, abilities.rerolls != 0)
    writer.flag(layouts_v1.STANDS, has_verb(listed, Verb.STAND))
    writer.flag(layouts_v1.PEEKS, has_verb(listed, Verb.PEEK))
    writer.flag(layouts_v1.IS_CUMBERSOME, card.cumbersome)
    if card.type is CardType.WEAPON:
        writer.fraction(layouts_v1.FIREPOWER, firepower(card) / 3.0)


def _drawback(effect: Effect) -> i64:
    return max(effect.number, 1) if effect.verb in HARMFUL else max(-effect.number, 0)

"""The lines for what Evil does, in the open and behind its screen."""

from xenogym.envs.alone.display import things
from xenogym.envs.alone.display.card_words import (
    evil_title,
    room_name,
    sector_name,
    title,
)
from xenogym.envs.alone.display.effect_words import card_effect, danger_effect, spelt
from xenogym.envs.alone.display.floors import SECTOR_CENTRES, way
from xenogym.envs.alone.display.story.narrator import HERO, Narrator, Tellers
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.rules import events
from xenogym.envs.drawing.table import Line, Motion
from xenogym.envs.drawing.wording import counted, listed


class EvilLines:
    def __init__(self, narrator: Narrator) -> None:
        self.say, self.variant, self.stage = narrator, narrator.variant, narrator.stage
        # These are filled in from events that the Hero is never told.
        self.station: Station | None = None
        self.rooms: list[int] = []
        self.sectors: dict[int, int] = {}  # of each token

    def tellers(self) -> Tellers:
        return {
            events.PLAYED: self.played,
            events.PLAYED_FACE_DOWN: self.played_face_down,
            events.BRANCH: self.branched,
            events.DANGER_DUE: self.danger_due,
            events.STATION: self.built,
            events.STARTED: self.started,
            events.DREW: self.drew,
            events.SPAWNED: self.spawned,
            events.CREPT: self.crept,
            events.REMOVED: self.removed,
            events.MINED: self.mined,
        }

    # What Evil does in the open

    def played(self, seat: int, number: int, in_danger: bool) -> list[Line]:
        variant, card = self.variant, self.variant.cards[number]
        parts = [
            f"{evil_title(variant, seat)} plays {title(card.name)}.",
            card_effect(variant, card) * (len(card.branches) == 1),  # A choice has its own line.
            danger_effect(variant, card) * in_danger,
        ]
        return self.say.line(" ".join(filter(None, parts)))

    def played_face_down(self, seat: int) -> list[Line]:
        card = "a card"
        if self.say.beside(1) is events.BURNT:
            (number,) = events.BURNT.facts_of(self.say.told[self.say.index + 1])
            card = title(self.variant.cards[number].name)
        name = evil_title(self.variant, seat)
        return self.say.line(f"{name} plays {card} face down, to move or spawn a creature.")

    def branched(self, card: int, branch: int) -> list[Line]:
        effects = self.variant.cards[card].branches[branch]
        return self.say.line(f"Evil's choice: {spelt(self.variant, effects)}.")

    def danger_due(self, tokens: int) -> list[Line]:
        return self.say.line(f"Evil may hide {counted(tokens, 'danger token')}.", "minor")

    # Behind the screen

    def built(self, station: Station, sites: list[int]) -> list[Line]:
        self.station = station
        *_, self.rooms = events.CHAPTER.facts_of(self.say.told[0])
        places = [f"{room_name(room)} in {sector_name(sites[room])}" for room in self.rooms]
        return self.say.line(f"The station is built, with {listed(places)}.")

    def started(self, sector: int) -> list[Line]:
        self.stage.start_in(sector)
        motion = Motion("appear", [SECTOR_CENTRES[sector]], things.HERO, "marines")
        return self.say.line(self.say.logged(), motions=[motion])

    def drew(self, seat: int, deck: int) -> list[Line]:
        card = f"from {title(self.variant.deck_names[deck])}"
        if self.say.beside(1) is events.DREW_CARD:
            (number,) = events.DREW_CARD.facts_of(self.say.told[self.say.index + 1])
            card = title(self.variant.cards[number].name)
        return self.say.line(f"{evil_title(self.variant, seat)} draws {card}.", "minor")

    def _piece(self, token: int) -> str:
        boss = self.variant.missions[printed.RED][self.rooms[printed.RED]].boss
        is_boss = token == printed.BOSS_TOKEN
        return things.token(boss.kind if boss and is_boss else printed.kind_of(token), token)

    def spawned(self, token: int, sector: int) -> list[Line]:
        self.sectors[token] = sector
        motion = Motion("appear", [SECTOR_CENTRES[sector]], self._piece(token))
        return self.say.line(self.say.logged(), motions=[motion])

    def crept(self, token: int, start: int, stop: int) -> list[Line]:
        self.sectors[token] = stop
        if self.station is None or start == stop:
            return self.say.line(self.say.logged(), "minor")
        motion = Motion("move", way(self.station, start, stop), self._piece(token))
        return self.say.line(self.say.logged(), motions=[motion])

    def removed(self, token: int) -> list[Line]:
        motion = Motion("leave", [SECTOR_CENTRES[self.sectors[token]]], self._piece(token))
        return self.say.line(self.say.logged(), motions=[motion])

    def mined(self, token: int, sector: int) -> list[Line]:
        """A death in a revealed sector has an event of its own, and so has the boss's."""
        numbers, text = self.variant.numbers, self.say.logged().removesuffix(".")
        is_fatal = token != printed.BOSS_TOKEN and numbers.mine_wounds >= numbers.wounds_to_kill
        if not is_fatal or self.say.beside(1) is events.KILLED:
            return self.say.line(f"{text}.", favour=HERO)
        motion = Motion("leave", [SECTOR_CENTRES[sector]], self._piece(token))
        return self.say.line(f"{text}, and dies.", "key", HERO, motions=[motion])

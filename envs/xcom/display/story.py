"""The game as the table tells it: outcomes in plain words, with their dice and their motions."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Literal

from xenogym.envs.drawing.table import Die, Line, Motion
from xenogym.envs.drawing.wording import capital, counted, listed
from xenogym.envs.xcom.display import cards, outcomes, verdicts
from xenogym.envs.xcom.display.board import NO_THROW
from xenogym.envs.xcom.display.names import ACTION_NAMES, PLACE_NAMES, ROLE_NAMES, ZONE_NAMES
from xenogym.envs.xcom.display.pieces import Pieces
from xenogym.envs.xcom.display.sentences import sentence
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.rules.events import EventKind as Kind, XcomEvent
from xenogym.envs.xcom.rules.knowledge import Knowledge

Weight = Literal["minor", "plain", "key", "heading"]
Tone = Literal["good", "bad", ""]

HIT, BLANK = Die("✓", is_hit=True), Die("–", is_hit=False)  # noqa: RUF001
OPPOSITE: dict[Tone, Tone] = {"good": "bad", "bad": "good", "": ""}

# The events that keep the log's sentence, with their tone for XCOM
AS_LOGGED: dict[Kind, tuple[Weight, Tone]] = {
    Kind.SET_UP: ("plain", ""),
    Kind.TIME_UP: ("plain", "bad"),
    Kind.OVERDUE: ("plain", "bad"),
    Kind.BUDGET: ("minor", ""),
    Kind.FUND: ("minor", ""),
    Kind.WITHDREW: ("minor", ""),
    Kind.FORECAST: ("minor", ""),
    Kind.FELL: ("key", "bad"),
    Kind.UNLOCKED: ("key", "good"),
    Kind.STOPPED: ("minor", ""),
    Kind.SCRAMBLED: ("plain", "bad"),
    Kind.RECRUITED: ("minor", ""),
    Kind.PROMOTED: ("minor", ""),
    Kind.TECH_DISCARDED: ("minor", ""),
    Kind.IN_LAB: ("minor", ""),
    Kind.RESEARCHED: ("key", "good"),
    Kind.CRISIS_CHOSEN: ("plain", ""),
    Kind.CLEARED: ("plain", "good"),
}
ORDERS = {
    Kind.POINTS: "has {points} to spend{scrambles}",
    Kind.ORDERED_DESCENT: "orders a UFO down to {zone}",
    Kind.ORDERED_UFO: "orders a UFO for {zone}",
    Kind.ORDERED_ENEMY: "orders an enemy into the base",
    Kind.ORDERED_CRISIS: "orders a crisis",
    Kind.ORDERED_SCRAMBLE: 'scrambles "{action}"',
}
# A row of each of these comes from a single move, so one line for it all never changes later.
TOLD_TOGETHER = frozenset([Kind.KILLED, Kind.EXHAUSTED, Kind.DREW])


def story(known: Knowledge, seen: list[XcomEvent]) -> list[Line]:
    teller = Teller(known)
    for (kind, _), row in groupby(seen, lambda event: (event.kind, event.zone)):
        if kind in TOLD_TOGETHER:
            teller.tell_together(list(row))
        elif tell := TELLERS.get(kind):
            for event in row:
                tell(teller, event)
    return teller.lines


class Teller:
    def __init__(self, known: Knowledge) -> None:
        self.known, self.public = known, known.public
        self.lines: list[Line] = []
        self.pieces = Pieces()
        self.throw = NO_THROW
        self.panic: dict[int, int] = {}
        self.damage = 0

    def say(
        self,
        text: str,
        weight: Weight = "plain",
        tone: Tone = "",
        motions: Sequence[Motion] = (),
        dice: Sequence[Die] = (),
    ) -> None:
        """`tone` is how it is for XCOM."""
        tone = OPPOSITE[tone] if self.known.is_invader else tone
        self.lines.append(Line(text, weight, tone, dice, motions))

    def as_logged(self, event: XcomEvent) -> None:
        self.say(sentence(self.public, event), *AS_LOGGED[event.kind])

    def tell_together(self, row: list[XcomEvent]) -> None:
        subjects, zone = [event.subject for event in row], row[0].zone
        if row[0].kind is Kind.DREW:
            names = listed([self.public.cards[number].name for number in subjects])
            self.say(f"The Chief Scientist draws {names}.", "minor")
            return
        fate = "Lost from" if row[0].kind is Kind.KILLED else "Exhausted in"
        weight: Weight = "key" if subjects[0] < box.SOLDIER_KINDS else "plain"
        text = f"{fate} {PLACE_NAMES[zone]}: {outcomes.named(subjects)}."
        self.say(text, weight, "bad", self.pieces.units_leave(zone, subjects))

    # The round

    def round_begins(self, event: XcomEvent) -> None:
        self.pieces.end_round()
        self.say(f"Round {event.number}", "heading")

    def resolution(self, event: XcomEvent) -> None:
        self.say("Resolution phase", "heading")

    def audit(self, event: XcomEvent) -> None:
        text, short = (
            f"The bill is {event.number}, and the budget {event.limit}",
            event.number - event.limit,
        )
        if short > 0:
            self.say(f"{text}: {short} short, which adds {short} panic.", tone="bad")
        else:
            self.say(f"{text}: it is paid, with {-short or 'nothing'} to spare.")

    def order(self, event: XcomEvent) -> None:
        text = ORDERS[event.kind].format(
            points=counted(event.number, "point"),
            scrambles=f", and {counted(event.limit, 'action')} to scramble" if event.limit else "",
            zone=PLACE_NAMES[event.zone],
            action=ACTION_NAMES[event.subject],
        )
        self.say(f"The invader {text}.", "minor")

    def ended(self, event: XcomEvent) -> None:
        tone: Tone = "good" if self.public.cause == box.WON else "bad"
        self.say(verdicts.reason(self.known), "key", tone)

    def used(self, event: XcomEvent) -> None:
        card = self.public.cards[event.subject]
        self.say(
            f"The {ROLE_NAMES[card.owner]} uses {card.name}. {cards.effects_rule(card.effects)}"
        )

    def crisis(self, event: XcomEvent) -> None:
        crisis = self.public.variant.crises[event.subject]
        self.say(f"Crisis: {crisis.name}. {cards.effects_rule(crisis.effects)}", tone="bad")

    # The sky

    def panic_changes(self, event: XcomEvent) -> None:
        before, self.panic[event.zone] = self.panic.get(event.zone), event.number
        if before is not None:
            rises = event.number > before
            text = f"Panic in {ZONE_NAMES[event.zone]} {'rises' if rises else 'eases'}"
            self.say(f"{text} to {event.number} of {box.FALLEN}.", tone="bad" if rises else "good")

    def ufo(self, event: XcomEvent) -> None:
        pieces, zone = self.pieces, event.zone
        tone: Tone = ""
        if event.kind is Kind.UFO:
            motions = pieces.ufo_arrives(zone)
        elif event.kind is Kind.DESCENDED:
            motions = pieces.ufo_flies(box.ORBIT, zone)
        elif event.kind is Kind.LIFTED:
            motions = pieces.ufo_flies(zone, box.ORBIT)
        else:
            motions, tone = pieces.ufo_leaves(zone), "good"
        self.say(sentence(self.public, event), "plain", tone, motions)

    def unit(self, event: XcomEvent) -> None:
        if event.kind is Kind.ASSIGNED:
            motions = self.pieces.unit_arrives(event.zone, event.subject)
        else:
            motions = self.pieces.units_leave(event.zone, [event.subject])
        self.say(sentence(self.public, event), "minor", motions=motions)

    # The dice

    def rolled(self, event: XcomEvent) -> None:
        """It is told with the alien die, which always follows."""
        self.throw = self.throw.after(event)

    def rerolled(self, event: XcomEvent) -> None:
        self.throw = self.throw.after(event)
        self.say(f"Rolled again: {self._score()}.", dice=self._dice())

    def alien_die(self, event: XcomEvent) -> None:
        is_first = self.throw.alien == 0
        throw = self.throw = self.throw.after(event)
        die = Die(f"◆{throw.alien}", is_hit=not throw.is_loss())
        tone: Tone = "bad" if throw.is_loss() else ""
        text = f"Safe: alien die {throw.alien} is above threat {throw.threat}."
        if throw.is_loss():
            text = f"A loss! Alien die {throw.alien} is within threat {throw.threat}."
        if not is_first:
            self.say(f"Rolled again. {text}", tone=tone, dice=[die])
            return
        text = f"{capital(ZONE_NAMES[throw.zone])}: {self._score()}. {text}"
        motions = self.pieces.fire(throw.zone) if throw.successes else []
        self.say(text, "plain", tone, motions, [*self._dice(), die])

    def _score(self) -> str:
        successes = self.throw.successes
        return counted(successes, "success", "successes") if successes else "no success"

    def _dice(self) -> list[Die]:
        return [HIT] * self.throw.successes + [BLANK] * (self.throw.dice - self.throw.successes)

    def progress(self, event: XcomEvent) -> None:
        is_hit = event.kind is Kind.WOUNDED
        text = sentence(self.public, event).replace("markers", "successes")
        self.say(text, "minor", motions=self.pieces.enemy_is_hit(event.subject) if is_hit else ())

    # The ground

    def damaged(self, event: XcomEvent) -> None:
        before, self.damage = self.damage, event.number
        text = f"{event.number} of {box.OVERRUN}."
        if event.number > before:
            self.say(f"Damage to the base rises to {text}", tone="bad")
        else:
            self.say(f"The base is repaired, to a damage of {text}", tone="good")

    def critical(self, event: XcomEvent) -> None:
        effects = cards.effects_rule(self.public.plan.critical)
        self.say(f"The damage is critical. {effects}", "key", "bad")

    def enemy(self, event: XcomEvent) -> None:
        self.say(sentence(self.public, event), motions=self.pieces.enemy_enters(event.subject))

    def revealed(self, event: XcomEvent) -> None:
        self.pieces.on_missions[event.subject] = (event.zone, event.number - 1)
        self.say(sentence(self.public, event))

    def breached(self, event: XcomEvent) -> None:
        motions = self.pieces.enemy_strikes(event.subject)
        self.say(sentence(self.public, event), tone="bad", motions=motions)

    def salvaged(self, event: XcomEvent) -> None:
        if not self.pieces.holds(event.subject):
            self.say("XCOM gains 1 salvage.", "minor")
            return
        text = f"The {self.public.plan.enemies[event.subject].name} is killed, for 1 salvage."
        self.say(text, tone="good", motions=self.pieces.enemy_dies(event.subject))

    def mission_begins(self, event: XcomEvent) -> None:
        self.pieces.mission = event.subject
        self.say(sentence(self.public, event))

    def mission_discarded(self, event: XcomEvent) -> None:
        if event.subject == self.pieces.mission:
            self.pieces.end_mission()
            self.say(f"{self.public.variant.missions[event.subject].name} is abandoned.")

    def completed(self, event: XcomEvent) -> None:
        self.pieces.end_mission()
        reward = cards.reward(self.public.variant.missions[event.subject])
        self.say(f"{sentence(self.public, event)} {reward}", "key", "good")


# Any other event only repeats what the question or the next line says.
TELLERS: dict[Kind, Callable[[Teller, XcomEvent], None]] = {
    **dict.fromkeys(AS_LOGGED, Teller.as_logged),
    **dict.fromkeys(ORDERS, Teller.order),
    **dict.fromkeys([Kind.UFO, Kind.DESCENDED, Kind.LIFTED, Kind.DESTROYED], Teller.ufo),
    **dict.fromkeys([Kind.ASSIGNED, Kind.RECALLED], Teller.unit),
    **dict.fromkeys([Kind.TECH_PROGRESS, Kind.TASK_PROGRESS, Kind.WOUNDED], Teller.progress),
    Kind.ROUND: Teller.round_begins,
    Kind.RESOLUTION: Teller.resolution,
    Kind.AUDIT: Teller.audit,
    Kind.ENDED: Teller.ended,
    Kind.USED: Teller.used,
    Kind.CRISIS: Teller.crisis,
    Kind.PANIC: Teller.panic_changes,
    Kind.ROLLED: Teller.rolled,
    Kind.REROLLED: Teller.rerolled,
    Kind.ALIEN_DIE: Teller.alien_die,
    Kind.DAMAGE: Teller.damaged,
    Kind.CRITICAL: Teller.critical,
    Kind.ENEMY: Teller.enemy,
    Kind.REVEALED: Teller.revealed,
    Kind.BREACHED: Teller.breached,
    Kind.SALVAGED: Teller.salvaged,
    Kind.MISSION: Teller.mission_begins,
    Kind.MISSION_DISCARDED: Teller.mission_discarded,
    Kind.COMPLETED: Teller.completed,
}

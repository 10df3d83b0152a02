"""A row of features for each legal action."""

from typing import Final

from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.glorious_day.analysis import alien_analysis
from xenogym.envs.glorious_day.analysis.alien_analysis import Raid
from xenogym.envs.glorious_day.analysis.marine_analysis import Assessment, Shot, Spot, assess
from xenogym.envs.glorious_day.encoding import layouts
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.cards import Verb, amount, has_verb
from xenogym.envs.glorious_day.model.components import (
    ALIEN_SPEED,
    DEFENCE,
    MAIN,
    MARINE_DIE,
    NO_CARD,
    NO_ONE,
    TECH,
    CardType,
    Prompt,
    Status,
)
from xenogym.envs.glorious_day.model.grid import beside
from xenogym.envs.glorious_day.rules import (
    activation,
    alien_phase,
    barricades,
    motion_tracker,
    objects,
)
from xenogym.envs.glorious_day.rules.gear import stat
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character

# The first action of each kind in `layouts.KIND`, and then the places of the hive's kinds
KINDS: Final = [
    *(actions.PASS, actions.MOVE, actions.FIRE, actions.AIM, actions.REST, actions.BARRICADE_DOOR),
    *(actions.BARRICADE_ENTRY, actions.INTERACT, actions.GEAR_ACTION, actions.CARD),
    *(actions.UNEQUIP, actions.PICK),
]
HOLDS: Final = 12
HUNTS: Final = 13
REDIRECTS: Final = 14
CARD_VERBS: Final = [Verb.DIAL, Verb.MOD, Verb.GRANT, Verb.GRANT, Verb.SEAL, Verb.HIT]


def write_features(known: Knowledge, legal: list[int], writer: ObservationWriter) -> None:
    ordering = known.prompt is Prompt.HIVE_ALIEN or known.prompt is Prompt.HIVE_BOARD
    usual = Raid(known, NO_ONE) if ordering else None
    for action in legal:
        if usual is not None:
            _order(known, action, usual, writer)
        elif known.is_hive:
            _entry(known, action, writer)
        else:
            writer.flag(layouts.KIND, index=sum(first <= action for first in KINDS) - 1)
            _marine_row(known, action, writer)
        writer.next_row(layouts.FEATURES)


def _marine_row(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    play = known.play
    if action >= actions.PICK:
        _pick(known, action, writer)
    elif action >= actions.UNEQUIP:
        _card(known, play.actor().gear[action - actions.UNEQUIP], writer)
    elif action >= actions.CARD:
        _card(known, action - actions.CARD, writer)
    elif action >= actions.BARRICADE_DOOR:
        _chore(known, action, writer)
    elif action >= actions.REST:
        rested = activation.recycled_by_rest(play, play.actor())
        writer.count(layouts.RECYCLES, min(rested, len(play.piles.exhausted)))
        writer.count(layouts.DRAWS, action - actions.REST)
    elif actions.FIRE <= action < actions.AIM:
        _shot(known, action, writer)
    if known.prompt is Prompt.ACT or known.prompt is Prompt.MOVE_ON:
        assessment, square = assess(known), play.actor().square
        moves = actions.MOVE <= action < actions.FIRE
        _spot(
            assessment,
            assessment.spot(actions.destination(square, action) if moves else square),
            writer,
        )


def _spot(assessment: Assessment, spot: Spot, writer: ObservationWriter) -> None:
    writer.count(layouts.GAIN, 5 + spot.gain)
    writer.count(layouts.TO_GOAL, spot.to_goal)
    writer.fraction(layouts.PACE, assessment.pace / 2.0)
    writer.flag(layouts.PLAN, assessment.objective.holds, 0)
    writer.flag(layouts.PLAN, assessment.objective.may_leave, 1)
    writer.flag(layouts.LEAVES, spot.leaves)
    writer.count(layouts.LEAD, spot.lead)
    writer.fraction(layouts.APART, spot.apart / 12.0)
    writer.count(layouts.TO_WARD, spot.to_ward)
    writer.fraction(layouts.PRESSURE, spot.pressure / 12.0)
    writer.fraction(layouts.FRONT, spot.front / 8.0)
    writer.fraction(layouts.SUPPORT, spot.support / 6.0)
    writer.count(layouts.SENTRIES, spot.sentries)


def _shot(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    target = known.targets()[actions.fired_at(action)]
    shot = Shot(known, actions.fired_slot(action), target, known.prompt is Prompt.BURST)
    writer.fraction(layouts.CHANCE, shot.chance)
    writer.fraction(layouts.HITS, shot.hits / 4.0)
    writer.count(layouts.SIZE, target.size)
    writer.count(layouts.TARGET_STEPS, shot.steps)
    writer.flag(layouts.TARGET, shot.steps <= ALIEN_SPEED + 1, 0)
    writer.flag(layouts.TARGET, shot.saves_friend, 1)
    writer.flag(layouts.TARGET, target.facehugger, 2)
    writer.count(layouts.COST, shot.cost)
    writer.flag(layouts.SPENDS, shot.weapon.spent)


def _chore(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    play, actor = known.play, known.play.actor()
    chance = float(stat(known.rules, actor, TECH)) / float(MARINE_DIE)
    if action == actions.INTERACT:
        square = objects.object_beside(play, actor.square)
        kind = 0 if square in play.board.mission_blips else 1 if square in play.board.crates else 2
        writer.flag(layouts.OBJECT, index=kind)
        writer.fraction(layouts.CHANCE, chance if kind == 2 else 1.0)
    elif action != actions.GEAR_ACTION:
        place, steps = action - actions.BARRICADE_DOOR, assess(known).steps
        writer.fraction(layouts.CHANCE, chance)
        writer.flag(layouts.CLEARS, barricades.is_up(play, actor.square, place))
        if action != actions.BARRICADE_ENTRY:
            writer.flag(layouts.BEHIND, steps[beside(actor.square, place)] > steps[actor.square])


def _card(known: Knowledge, number: int, writer: ObservationWriter) -> None:
    card, listed = known.rules.cards[number], activation.event_effects(known.play, number)
    writer.count(layouts.COST, card.cost)
    writer.flag(layouts.CARD, card.is_main_weapon, 0)
    writer.flag(layouts.CARD, card.backup, 1)
    writer.flag(layouts.CARD, card.type is CardType.EQUIPMENT, 2)
    writer.flag(layouts.CARD, bool(card.abilities.free), 3)
    for place, verb in enumerate(CARD_VERBS):
        writer.flag(layouts.CARD, verb is not Verb.GRANT and has_verb(listed, verb), 4 + place)
    for effect in listed:
        writer.flag(layouts.CARD, effect.verb is Verb.GRANT, 6 + int(effect.word == "attack"))
    writer.count(layouts.RECYCLES, amount(listed, Verb.RECYCLE) + amount(listed, Verb.SALVAGE))


def _pick(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    play = known.play
    if known.prompt is Prompt.SIDE_MISSION:
        writer.flag(layouts.CHOICE, index=action - actions.PICK_OTHER)
    elif known.prompt is Prompt.COMPUTER:
        square = known.site.mission_blips[action - actions.PICK_OTHER]
        writer.count(layouts.TO_GOAL, known.site.grid.steps(play.actor().square, square) // 2)
    else:
        character = play.characters[action - actions.PICK]
        _who(known, character, writer)
        if character.is_standing():
            assessment = Assessment(known, character)
            _spot(assessment, assessment.here, writer)


def _who(known: Knowledge, character: Character, writer: ObservationWriter) -> None:
    writer.count(layouts.WHO, character.dial, 0)
    writer.count(layouts.WHO, stat(known.rules, character, DEFENCE), 1)
    writer.count(layouts.WHO, known.rules.characters[character.number].rank, 2)
    writer.flag(layouts.WHO_IS, character.wanted, 0)
    writer.flag(layouts.WHO_IS, character.gear[MAIN] != NO_CARD, 1)
    writer.flag(layouts.WHO_IS, character.status is Status.EXITED, 2)


def _order(known: Knowledge, action: int, usual: Raid, writer: ObservationWriter) -> None:
    quarry = alien_phase.quarry_of(action)
    raid = usual if action == actions.PASS else Raid(known, quarry)
    writer.flag(
        layouts.KIND, index=HUNTS if quarry >= 0 else HOLDS if action == actions.HOLD else 0
    )
    if quarry >= 0:
        _who(known, known.play.characters[quarry], writer)
    writer.count(layouts.SIZE, raid.size)
    writer.count(layouts.ATTACKERS, raid.attackers)
    writer.fraction(layouts.HITS, raid.fire / 4.0)
    writer.fraction(layouts.HARM, raid.harm / 2.0)
    writer.fraction(layouts.HARM_GAINED, 0.5 + raid.harm - usual.harm)
    writer.count(layouts.EXPOSED, raid.exposed)
    writer.count(layouts.TARGET_STEPS, raid.gap)
    writer.count(layouts.SENTRIES, raid.sentries)
    writer.count(layouts.PACK, alien_analysis.pack(known.play))


def _entry(known: Knowledge, action: int, writer: ObservationWriter) -> None:
    play, passes = known.play, action == actions.PASS
    entry = (
        motion_tracker.printed_entry(play) if passes else play.board.entries[action - actions.ENTRY]
    )
    writer.flag(layouts.KIND, index=0 if passes else REDIRECTS)
    writer.count(layouts.SIZE, known.rules.tracker[play.turn.card].blips)
    writer.count(layouts.TO_GOAL, play.steps_to_anyone(entry))
    writer.count(layouts.DETOUR, alien_analysis.detour(play, entry))
    writer.flag(layouts.CLEARS, entry in play.board.barricaded_entries)
    writer.count(layouts.SENTRIES, int(play.board.ammunition > 0 and known.site.arcs[entry] != 0))
    writer.count(layouts.PACK, alien_analysis.pack(play))

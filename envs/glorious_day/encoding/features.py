"""A row of features for each legal action."""

from typing import Final

from xenogym.envs.core.engine.layout import Sheet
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


def write_features(known: Knowledge, legal: list[int], sheet: Sheet) -> None:
    ordering = known.prompt is Prompt.HIVE_ALIEN or known.prompt is Prompt.HIVE_BOARD
    usual = Raid(known, NO_ONE) if ordering else None
    for action in legal:
        if usual is not None:
            _order(known, action, usual, sheet)
        elif known.is_hive:
            _entry(known, action, sheet)
        else:
            sheet.flag(layouts.KIND, index=sum(first <= action for first in KINDS) - 1)
            _marine_row(known, action, sheet)
        sheet.next_row(layouts.FEATURES)


def _marine_row(known: Knowledge, action: int, sheet: Sheet) -> None:
    play = known.play
    if action >= actions.PICK:
        _pick(known, action, sheet)
    elif action >= actions.UNEQUIP:
        _card(known, play.actor().gear[action - actions.UNEQUIP], sheet)
    elif action >= actions.CARD:
        _card(known, action - actions.CARD, sheet)
    elif action >= actions.BARRICADE_DOOR:
        _chore(known, action, sheet)
    elif action >= actions.REST:
        rested = activation.recycled_by_rest(play, play.actor())
        sheet.count(layouts.RECYCLES, min(rested, len(play.piles.exhausted)))
        sheet.count(layouts.DRAWS, action - actions.REST)
    elif actions.FIRE <= action < actions.AIM:
        _shot(known, action, sheet)
    if known.prompt is Prompt.ACT or known.prompt is Prompt.MOVE_ON:
        assessment, square = assess(known), play.actor().square
        moves = actions.MOVE <= action < actions.FIRE
        _spot(
            assessment,
            assessment.spot(actions.destination(square, action) if moves else square),
            sheet,
        )


def _spot(assessment: Assessment, spot: Spot, sheet: Sheet) -> None:
    sheet.count(layouts.GAIN, 5 + spot.gain)
    sheet.count(layouts.TO_GOAL, spot.to_goal)
    sheet.share(layouts.PACE, assessment.pace / 2.0)
    sheet.flag(layouts.PLAN, assessment.objective.holds, 0)
    sheet.flag(layouts.PLAN, assessment.objective.may_leave, 1)
    sheet.flag(layouts.LEAVES, spot.leaves)
    sheet.count(layouts.LEAD, spot.lead)
    sheet.share(layouts.APART, spot.apart / 12.0)
    sheet.count(layouts.TO_WARD, spot.to_ward)
    sheet.share(layouts.PRESSURE, spot.pressure / 12.0)
    sheet.share(layouts.FRONT, spot.front / 8.0)
    sheet.share(layouts.SUPPORT, spot.support / 6.0)
    sheet.count(layouts.SENTRIES, spot.sentries)


def _shot(known: Knowledge, action: int, sheet: Sheet) -> None:
    target = known.targets()[actions.fired_at(action)]
    shot = Shot(known, actions.fired_slot(action), target, known.prompt is Prompt.BURST)
    sheet.share(layouts.CHANCE, shot.chance)
    sheet.share(layouts.HITS, shot.hits / 4.0)
    sheet.count(layouts.SIZE, target.size)
    sheet.count(layouts.TARGET_STEPS, shot.steps)
    sheet.flag(layouts.TARGET, shot.steps <= ALIEN_SPEED + 1, 0)
    sheet.flag(layouts.TARGET, shot.saves_friend, 1)
    sheet.flag(layouts.TARGET, target.facehugger, 2)
    sheet.count(layouts.COST, shot.cost)
    sheet.flag(layouts.SPENDS, shot.weapon.spent)


def _chore(known: Knowledge, action: int, sheet: Sheet) -> None:
    play, actor = known.play, known.play.actor()
    chance = float(stat(known.rules, actor, TECH)) / float(MARINE_DIE)
    if action == actions.INTERACT:
        square = objects.object_beside(play, actor.square)
        kind = 0 if square in play.board.mission_blips else 1 if square in play.board.crates else 2
        sheet.flag(layouts.OBJECT, index=kind)
        sheet.share(layouts.CHANCE, chance if kind == 2 else 1.0)
    elif action != actions.GEAR_ACTION:
        place, steps = action - actions.BARRICADE_DOOR, assess(known).steps
        sheet.share(layouts.CHANCE, chance)
        sheet.flag(layouts.CLEARS, barricades.is_up(play, actor.square, place))
        if action != actions.BARRICADE_ENTRY:
            sheet.flag(layouts.BEHIND, steps[beside(actor.square, place)] > steps[actor.square])


def _card(known: Knowledge, number: int, sheet: Sheet) -> None:
    card, listed = known.rules.cards[number], activation.event_effects(known.play, number)
    sheet.count(layouts.COST, card.cost)
    sheet.flag(layouts.CARD, card.is_main_weapon, 0)
    sheet.flag(layouts.CARD, card.backup, 1)
    sheet.flag(layouts.CARD, card.type is CardType.EQUIPMENT, 2)
    sheet.flag(layouts.CARD, bool(card.abilities.free), 3)
    for place, verb in enumerate(CARD_VERBS):
        sheet.flag(layouts.CARD, verb is not Verb.GRANT and has_verb(listed, verb), 4 + place)
    for effect in listed:
        sheet.flag(layouts.CARD, effect.verb is Verb.GRANT, 6 + int(effect.word == "attack"))
    sheet.count(layouts.RECYCLES, amount(listed, Verb.RECYCLE) + amount(listed, Verb.SALVAGE))


def _pick(known: Knowledge, action: int, sheet: Sheet) -> None:
    play = known.play
    if known.prompt is Prompt.SIDE_MISSION:
        sheet.flag(layouts.CHOICE, index=action - actions.PICK_OTHER)
    elif known.prompt is Prompt.COMPUTER:
        square = known.site.mission_blips[action - actions.PICK_OTHER]
        sheet.count(layouts.TO_GOAL, known.site.grid.steps(play.actor().square, square) // 2)
    else:
        character = play.characters[action - actions.PICK]
        _who(known, character, sheet)
        if character.is_standing():
            assessment = Assessment(known, character)
            _spot(assessment, assessment.here, sheet)


def _who(known: Knowledge, character: Character, sheet: Sheet) -> None:
    sheet.count(layouts.WHO, character.dial, 0)
    sheet.count(layouts.WHO, stat(known.rules, character, DEFENCE), 1)
    sheet.count(layouts.WHO, known.rules.characters[character.number].rank, 2)
    sheet.flag(layouts.WHO_IS, character.wanted, 0)
    sheet.flag(layouts.WHO_IS, character.gear[MAIN] != NO_CARD, 1)
    sheet.flag(layouts.WHO_IS, character.status is Status.EXITED, 2)


def _order(known: Knowledge, action: int, usual: Raid, sheet: Sheet) -> None:
    quarry = alien_phase.quarry_of(action)
    raid = usual if action == actions.PASS else Raid(known, quarry)
    sheet.flag(layouts.KIND, index=HUNTS if quarry >= 0 else HOLDS if action == actions.HOLD else 0)
    if quarry >= 0:
        _who(known, known.play.characters[quarry], sheet)
    sheet.count(layouts.SIZE, raid.size)
    sheet.count(layouts.ATTACKERS, raid.attackers)
    sheet.share(layouts.HITS, raid.fire / 4.0)
    sheet.share(layouts.HARM, raid.harm / 2.0)
    sheet.share(layouts.HARM_GAINED, 0.5 + raid.harm - usual.harm)
    sheet.count(layouts.EXPOSED, raid.exposed)
    sheet.count(layouts.TARGET_STEPS, raid.gap)
    sheet.count(layouts.SENTRIES, raid.sentries)
    sheet.count(layouts.PACK, alien_analysis.pack(known.play))


def _entry(known: Knowledge, action: int, sheet: Sheet) -> None:
    play, passes = known.play, action == actions.PASS
    entry = (
        motion_tracker.printed_entry(play) if passes else play.board.entries[action - actions.ENTRY]
    )
    sheet.flag(layouts.KIND, index=0 if passes else REDIRECTS)
    sheet.count(layouts.SIZE, known.rules.tracker[play.turn.card].blips)
    sheet.count(layouts.TO_GOAL, play.steps_to_anyone(entry))
    sheet.count(layouts.DETOUR, alien_analysis.detour(play, entry))
    sheet.flag(layouts.CLEARS, entry in play.board.barricaded_entries)
    sheet.count(layouts.SENTRIES, int(play.board.ammunition > 0 and known.site.arcs[entry] != 0))
    sheet.count(layouts.PACK, alien_analysis.pack(play))

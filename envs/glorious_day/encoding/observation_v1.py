"""What version 1 adds to a seat's observation."""

from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.glorious_day.encoding import layouts, layouts_v1
from xenogym.envs.glorious_day.model.cards import Card
from xenogym.envs.glorious_day.model.components import DEFENCE, MELEE, Prompt
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.hive import movers
from xenogym.envs.glorious_day.rules.queries.progress import goal_is_met


def write_context(known: Knowledge, writer: ObservationWriter) -> None:
    public, mission = known.public, known.public.mission
    if known.prompt in layouts.MORE_PROMPTS:
        writer.flag(layouts_v1.MORE_PROMPTS, index=index_of(known.prompt, layouts.MORE_PROMPTS))
    for character in public.characters:
        writer.flag(layouts_v1.OWN_HERO, character.seat == known.seat, character.number)
    if known.has_actor or known.is_setting_up:
        writer.flag(layouts_v1.ACTOR_IS, public.turn.actor != NOBODY, public.turn.actor)
    _write_attack(public, writer)
    writer.count(layouts_v1.FACEHUGGERS, sum(figure.facehugger for figure in public.figures))
    writer.flag(layouts_v1.GOAL_MET, goal_is_met(public))
    writer.flag(layouts_v1.EXIT_OPEN, public.exit_is_open())
    writer.flag(layouts_v1.COMPUTER_USED, mission.computer_used)
    writer.count(layouts_v1.EXIT_WAIT, public.map.exit_opens - mission.round)
    writer.count(layouts_v1.ALLOWANCE, known.allowance())
    if not known.is_hive:
        for card in known.hands[known.seat]:
            writer.add_one(_held_column(known.variant.cards[card]))


def _write_attack(public: Public, writer: ObservationWriter) -> None:
    alien = public.figure(public.turn.attacker)
    if alien is None:
        return
    writer.count(layouts_v1.ATTACK_SIZE, alien.size)
    writer.flag(layouts_v1.BY_FACEHUGGER, alien.facehugger)
    if public.turn.is_defending():
        victim = public.victim()
        writer.flag(layouts_v1.VICTIM_IS, index=victim.number)
        writer.count(layouts_v1.VICTIM_DEFENCE, stat(public.variant, victim, DEFENCE))
        writer.count(layouts_v1.VICTIM_MELEE, stat(public.variant, victim, MELEE))
        writer.flag(layouts_v1.VICTIM_IS_WANTED, victim.wanted)
        writer.flag(layouts_v1.VICTIM_IS_HERO, victim.is_hero())
        writer.flag(layouts_v1.VICTIM_IS_MARKED, victim.marked)


def _held_column(card: Card) -> Piece:
    if card.is_gear:
        return layouts_v1.HELD_GEAR
    if card.abilities.react:
        return layouts_v1.HELD_REACT
    return layouts_v1.HELD_FREE if card.abilities.free else layouts_v1.HELD_ACTION


def write_board(known: Knowledge, writer: ObservationWriter) -> None:
    public, mission = known.public, known.public.mission
    for figure in public.figures:
        writer.flag(layouts_v1.FACEHUGGER_AT, figure.facehugger, figure.square)
        writer.flag(layouts_v1.ACTIVE_AT, figure.number == public.turn.attacker, figure.square)
    if known.prompt is Prompt.HIVE_ALIEN or known.prompt is Prompt.HIVE_BOARD:
        for figure in movers(public):
            writer.flag(layouts_v1.ACTIVE_AT, index=figure.square)
    for square in mission.located:
        writer.flag(layouts_v1.LOCATED_AT, index=square)
    for square in mission.crates:
        writer.flag(layouts_v1.CRATE_AT, index=square)
    for gun, facing in zip(mission.guns, mission.facings):
        writer.count(layouts_v1.GUNS, facing + 1, gun)
    for character in public.characters:
        if character.is_hero():
            writer.count(layouts_v1.SEATS, character.seat + 1, character.number)

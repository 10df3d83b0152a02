"""What version 1 adds to a seat's observation."""

from xenogym.envs.core.engine.sentinels import NOBODY, NONE
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.glorious_day.encoding import layouts_v1
from xenogym.envs.glorious_day.model.components import DEFENCE, MELEE, Prompt
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import stat
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.hive import movers
from xenogym.envs.glorious_day.rules.queries.progress import goal_is_met


def write_context(known: Knowledge, writer: ObservationWriter) -> None:
    public, mission = known.public, known.public.mission
    for character in public.characters:
        if character.seat == known.seat:
            writer.flag(layouts_v1.OWN_HERO, index=character.number)
    if known.has_actor or known.is_setting_up:
        writer.flag(layouts_v1.ACTOR_IS, public.turn.actor != NOBODY, public.turn.actor)
    if public.turn.attacker != NONE:
        _write_attack(public, writer)
    writer.flag(layouts_v1.GOAL_MET, goal_is_met(public))
    writer.flag(layouts_v1.EXIT_OPEN, public.exit_is_open())
    writer.flag(layouts_v1.COMPUTER_USED, mission.computer_used)
    writer.count(layouts_v1.EXIT_WAIT, public.map.exit_opens - mission.round)
    writer.count(layouts_v1.ALLOWANCE, known.allowance())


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


def write_board(known: Knowledge, writer: ObservationWriter) -> None:
    public, mission = known.public, known.public.mission
    for figure in public.figures:
        if figure.facehugger:
            writer.flag(layouts_v1.FACEHUGGER_AT, index=figure.square)
        if figure.number == public.turn.attacker:
            writer.flag(layouts_v1.ACTIVE_AT, index=figure.square)
    if known.prompt is Prompt.HIVE_ALIEN or known.prompt is Prompt.HIVE_BOARD:
        for figure in movers(public):
            writer.flag(layouts_v1.ACTIVE_AT, index=figure.square)
    for square in mission.located:
        writer.flag(layouts_v1.LOCATED_AT, index=square)
    for square in mission.crates:
        writer.flag(layouts_v1.CRATE_AT, index=square)
    for index, gun in enumerate(mission.guns):
        writer.count(layouts_v1.GUNS, mission.facings[index] + 1, gun)

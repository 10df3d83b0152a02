"""Flattening a scenario, its options and its data files into the variant that the rules read."""

from xenogym.envs.aliens1989.content.expansion_schema import ByWeapon, Expansion
from xenogym.envs.aliens1989.content.map_choice import battle_maps
from xenogym.envs.aliens1989.content.options import OPTIONAL_RULES, AliensOptions
from xenogym.envs.aliens1989.content.scenarios import SCENARIOS
from xenogym.envs.aliens1989.content.schemas import AimRows, CharacterCard, Charts, Tables
from xenogym.envs.aliens1989.model.actions import MOST_AIM
from xenogym.envs.aliens1989.model.components import (
    FULL_ORDER,
    POUCH_BEARERS,
    RANGE_BANDS,
    SWITCHES,
    WEAPONS,
    Control,
    Mission,
    Weapon,
)
from xenogym.envs.aliens1989.model.expansion_variant import ExpansionNumbers, OptionalRules
from xenogym.envs.aliens1989.model.odds import BLANK, Harm
from xenogym.envs.aliens1989.model.old_rules import OldRules
from xenogym.envs.aliens1989.model.variant import Card, Memos, Variant
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.core.game import Game

FILM_POINTS = 16
BISHOPS_POINTS = 2  # which the complete movie adds to the film's
MOVIE_LEVEL = 3  # of the Marine Assault in the complete movie


def build_variant(game: Game, scenario: str, options: AliensOptions) -> Variant:
    variant = Variant(game)
    variant.old = OldRules(game.rules_version)
    _set_scenario(variant, scenario, options)
    _set_options(variant, options)
    _set_cast(variant, SCENARIOS[scenario].cast, options)
    _set_tables(variant, options.tables.content)
    _set_charts(variant, options.charts.content, options)
    variant.memos = Memos(len(variant.cards), len(variant.missions))
    return variant


def _set_scenario(variant: Variant, scenario: str, options: AliensOptions) -> None:
    missions = SCENARIOS[scenario].missions
    variant.missions = list(missions)
    variant.maps = battle_maps(missions, options)
    variant.last_stand = scenario == "gormans_last_stand"
    variant.petty = scenario == "petty_revenge"
    variant.campaign = len(missions) > 1
    variant.branching = scenario == "complete_movie"
    variant.film_points = FILM_POINTS + BISHOPS_POINTS * variant.branching
    variant.level = MOVIE_LEVEL if variant.branching else options.level
    variant.expansion = _expansion_numbers(options.expansion.content)
    variant.optional = _optional_rules(options)
    has_new_map = any(battle_map.is_lair or battle_map.is_ship for battle_map in variant.maps)
    variant.expanded = variant.optional.any or has_new_map


def _set_options(variant: Variant, options: AliensOptions) -> None:
    variant.control = Control(options.alien_control)
    variant.fog = options.fog_of_war
    variant.chooses_setup = options.setup == "choose"
    variant.per_marine = options.per_marine
    variant.omit_red = options.omit_red
    variant.bonus_bugs = options.bonus_bugs
    variant.mg_double = options.mg_double
    variant.hand_grenades = options.hand_grenades
    variant.launchers = options.launchers
    variant.frost_rule = options.frost_rule
    variant.dietrich_rule = options.dietrich_rule
    variant.wheres_apone = options.wheres_apone
    variant.extra_blue = options.extra_blue
    variant.extra_red = options.extra_red
    variant.switches = bytearray(getattr(options, name) for name in SWITCHES)


def _set_cast(variant: Variant, cast: list[str], options: AliensOptions) -> None:
    cards = options.characters.content.characters | dict(options.expansion.content.newcomers)
    variant.cards = [_card(name, cards[name]) for name in cast]
    numbers = {name: number for number, name in enumerate(cast)}
    variant.apone = numbers.get("apone", NOBODY)
    variant.ripley = numbers.get("ripley", NOBODY)
    variant.newt = numbers.get("newt", NOBODY)
    variant.burke = numbers.get("burke", NOBODY)
    variant.hicks = numbers.get("hicks", NOBODY)
    variant.drake = numbers.get("drake", NOBODY)
    variant.dietrich = numbers.get("dietrich", NOBODY)
    variant.ferro = numbers.get("ferro", NOBODY)
    variant.spunkmeyer = numbers.get("spunkmeyer", NOBODY)
    variant.bishop = numbers.get("bishop", NOBODY)
    variant.pouch_bearers = [numbers[name] for name in POUCH_BEARERS if name in numbers]
    first = ["burke"] if Mission.OPERATIONS in variant.missions else []  # A89-30
    order = dict.fromkeys([*first, *options.order, *FULL_ORDER])
    variant.order = [numbers[name] for name in order if name in numbers]
    variant.marine_seats = len(cast) if options.per_marine else 1
    variant.alien_seat = NOBODY if variant.control is Control.AUTO else variant.marine_seats


def _card(key: str, card: CharacterCard) -> Card:
    return Card(
        key=key,
        name=key.title(),
        actions=card.actions,
        melee=card.melee,
        skill=card.skill,
        top=None if card.top is None else Weapon(card.top),
        bottom=None if card.bottom is None else Weapon(card.bottom),
        points=card.points,
        torch=card.torch,
    )


def _set_tables(variant: Variant, tables: Tables) -> None:
    variant.alien_actions = tables.alien_actions
    variant.most_aliens = tables.most_aliens
    variant.wounded_penalty = tables.wounded_penalty
    variant.shared_square_penalty = tables.shared_square_penalty
    variant.acid = tables.acid
    variant.grenade = tables.grenade
    variant.acid_harm = Harm(tables.acid)
    variant.grenade_harm = [Harm(row) for row in tables.grenade]
    variant.alien_attack = tables.alien_attack
    rows: dict[str, AimRows] = dict(tables.weapons)
    variant.hit_numbers = [_flat_rows(rows[weapon.value]) for weapon in WEAPONS]


def _flat_rows(rows: list[list[int | None]]) -> list[int]:
    cells = [BLANK if cell is None else cell for row in rows for cell in row]
    return cells + [BLANK] * (MOST_AIM * RANGE_BANDS - len(cells))


def _set_charts(variant: Variant, charts: Charts, options: AliensOptions) -> None:
    reactor, operations = charts.reactor, charts.operations
    variant.first_drop = reactor.first
    variant.normal_drop, variant.red_drop = options.drops or (reactor.normal, reactor.red)
    variant.red_every = reactor.red_every
    variant.free_turns = reactor.free_turns if variant.petty else 0
    variant.starred_turn = operations.starred_turn
    variant.appeal_turns = operations.appeal_turns
    variant.cutting_turns = operations.cutting_turns
    variant.breaking_turns = operations.breaking_turns
    variant.last_stand_turns = operations.last_stand_turns
    variant.operations_chart = _operations_chart(charts)


def _operations_chart(charts: Charts) -> dict[int, list[str]]:
    """For each turn, the colour of each Alien that appears."""
    chart: dict[int, list[str]] = {}
    for turn, arrivals in charts.operations.turns.items():
        counts: dict[str, int] = arrivals.model_dump()
        chart[turn] = [colour for colour, count in counts.items() for _ in range(count)]
    for colour, turns in charts.operations.ducts.model_dump().items():
        for turn in turns:
            chart.setdefault(turn, []).append(f"duct_{colour}")
    return chart


def _expansion_numbers(file: Expansion) -> ExpansionNumbers:
    queen, rooms, sentries = file.queen, file.room_cards, file.sentry_cards
    return ExpansionNumbers(
        burkes_weapon=Weapon(file.burkes_weapon),
        facehugger_attack=file.facehugger.attack,
        facehugger_penalty=file.facehugger.penalty,
        queen_actions=queen.actions,
        safe_hits=queen.safe_hits,
        guards=queen.guards,
        ram=queen.ram,
        strikes=[queen.tooth, queen.tail, queen.claw],
        room_cards="A" * rooms.alien + "F" * rooms.facehugger + "." * rooms.empty,
        sentry_cards="A" * sentries.alien + "." * sentries.empty,
        wave_sizes=file.wave_sizes,
        waves=file.waves,
        reactor_damage=_by_weapon(file.reactor_damage),
        critical_damage=file.critical_damage,
        loads=_by_weapon(file.shots_per_load),
        launcher_grenades=file.launcher_grenades,
        sentry_gun_shots=file.sentry_gun_shots,
        apc_turn=file.apc_turn,
    )


def _by_weapon(amounts: ByWeapon) -> list[int]:
    by_name: dict[str, int] = dict(amounts)
    return [by_name[weapon.value] for weapon in WEAPONS]


def _optional_rules(options: AliensOptions) -> OptionalRules:
    flags: dict[str, bool] = {name: getattr(options, name) for name in OPTIONAL_RULES}
    return OptionalRules(
        **flags,
        any=any(flags.values()),
        door_strength=options.door_sealing or options.door_pounding or options.door_firing,
        obstructions=options.fire_through_marines or options.smoke or options.door_firing,
    )

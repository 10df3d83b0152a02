"""The rulebook's claims about what makes Aliens (1989) harder, as the Marines' win rates.

python benchmarks/aliens1989.py base|expansion|options [GAMES PER ROW] [WORKERS]

The last two tables end with a verdict on each claim.
"""

import sys
from functools import cache
from itertools import pairwise

import xenogym
from xenogym.evaluate import MatchResult, difference, difficulty, match
from xenogym.evaluate.reports.page import percent, points

MIDDLING = "scripted(blunder=0.05)"
HIVE, TOURNAMENT = {"alien_control": "hive"}, {"alien_control": "tournament"}
GUNNERS_LAST = "hicks,apone,hudson,frost,crowe,dietrich,wierzbowski"
GAMES = {"base": 500, "expansion": 300, "options": 300}  # a row, unless another number is given
LEVELS = range(1, 6)
A_LOT = 0.1  # the least change in the win rate that counts as large

# Scenario, Marines, Aliens, options
BASE = [
    *(("reactor_room", name, None, {}) for name in ("scripted", MIDDLING, "novice", "random")),
    ("reactor_room", MIDDLING, None, {"omit_red": True}),
    *(("reactor_room", "scripted", None, {"drops": pair}) for pair in ("2,3", "3,2", "3,3", "4,4")),
    *(("reactor_room", "scripted", None, {"bonus_bugs": count}) for count in (1, 2)),
    ("reactor_room", "scripted", None, {"mg_double": True}),
    *(("reactor_room", name, None, {"wheres_apone": True}) for name in ("scripted", MIDDLING)),
    ("reactor_room", "scripted", None, {"order": GUNNERS_LAST}),
    ("reactor_room", "scripted", None, {"setup": "choose"}),
    ("reactor_room", "scripted", "scripted", TOURNAMENT),
    *(("reactor_room", "scripted", name, HIVE) for name in ("scripted", "novice", "random")),
    *(("operations", name, None, {}) for name in ("scripted", "novice", "random")),
    ("gormans_last_stand", "scripted", None, {}),
    *(("gormans_last_stand", "scripted", None, {key: True}) for key in ("extra_blue", "extra_red")),
    *(("ripley_vs_queen", name, None, {}) for name in ("scripted", "novice")),
    ("ripley_vs_queen", "scripted", None, {"duel_fatigue": True}),
    *(("ripley_vs_queen", "scripted", "scripted", control) for control in (TOURNAMENT, HIVE)),
    ("movie", "scripted", None, {}),
    ("petty_revenge", "random", None, {}),
]
EXPANSION = [
    *(("drop_ship", name, None, {}) for name in ("scripted", "novice")),
    *(("rescue_newt", name, None, {}) for name in ("scripted", "novice")),
    *(("marine_assault", "scripted", None, {"level": level}) for level in LEVELS),
    ("marine_assault", "novice", None, {"level": 1}),
    *(("hunt_queen", name, None, {}) for name in ("scripted", "novice")),
    ("hunt_queen", "scripted", None, {"launchers": False}),
    *(("hunt_queen", "scripted", "scripted", control) for control in (TOURNAMENT, HIVE)),
    *(("complete_movie", name, None, {}) for name in ("scripted", "novice")),
]

# By the rulebook's chapter and the scenario, each option after any that it builds on
OPTIONS = {
    ("Base", "reactor_room"): "fog_of_war hand_grenades frost_rule dietrich_rule",
    ("6", "reactor_room"): "ammo ammo+backup_weapons fires fire_through_marines extra_aim",
    ("6", "operations"): "fire_through_marines thrown_grenades blow_up_burke",
    ("6", "marine_assault"): "fire_through_marines elevator_delay eggs",
    ("6", "hunt_queen"): "fire_through_marines",
    ("7", "reactor_room"): "fires+smoke cocking fire_through_marines+friendly_fire"
    " simultaneous_fire weak_pistols exact_stuns wild_flame ammo+smartguns ammo+hidden_ammo"
    " hard_melee chain_of_command running ammo_pouch ammo_bag apc_delay ambush"
    " apone_takes_flamer sentry_guns",
    ("7", "operations"): "door_sealing door_pounding door_firing last_grenade",
    ("7", "drop_ship"): "ferro_eject",
}


class Matches:
    """Plays each match once, on shared seeds."""

    def __init__(self, games: int, workers: int = 1) -> None:
        self._size = {"games": games, "workers": workers}
        self.of = cache(self._play)
        self.with_options = cache(self._study)

    def _play(self, scenario: str, marines: str, aliens: str | None, /, **options) -> MatchResult:
        return match("aliens1989", marines, aliens, scenario=scenario, **self._size, **options)

    def _study(self, scenario: str, *names: str) -> MatchResult:
        keys = self._size | dict.fromkeys(names, True)
        study = difficulty("aliens1989", scenario=scenario, marines="scripted", **keys)
        return study.variants[0].matches["scripted"]

    def scripted(self, scenario: str, aliens: str | None = None, **options) -> MatchResult:
        return self.of(scenario, "scripted", aliens, **options)


def print_rows(matches: Matches, rows: list) -> None:
    print("| Scenario | Marines | Aliens | Options | Wins | Means |\n|---|---|---|---|--:|---|")
    for scenario, marines, aliens, options in rows:
        result = matches.of(scenario, marines, aliens, **options)
        wins = percent(result.marines.win_rate, result.marines.interval)
        shown = [name for name in ("survivors", "no_losses", "points") if name in result.figures]
        means = ", ".join(f"{name} {result.figures[name]:.2f}" for name in shown)
        flags = " ".join(f"`{key}={str(value).lower()}`" for key, value in options.items())
        print(f"| `{scenario}` | `{marines}` | `{aliens or 'auto'}` | {flags} | {wins} | {means} |")


def is_easier(first: MatchResult, second: MatchResult, by: float = 0.0) -> bool:
    """Whether the whole paired 95% interval of the difference is above `by`."""
    return difference(first, second, "marines").interval[0] > by


def base(matches: Matches) -> dict[str, bool]:
    print_rows(matches, BASE)
    return {}


def expansion(matches: Matches) -> dict[str, bool]:
    print_rows(matches, EXPANSION)
    scripted, exact = matches.scripted, xenogym.load("aliens1989", "drop_ship").drop_ship_value
    low, high = scripted("drop_ship").marines.interval
    levels = [scripted("marine_assault", level=level) for level in LEVELS]
    hunt, by_gun = scripted("hunt_queen"), scripted("hunt_queen", launchers=False)
    tournament, hive = (
        scripted("hunt_queen", "scripted", **control) for control in (TOURNAMENT, HIVE)
    )
    others = [scripted("drop_ship"), scripted("rescue_newt"), *levels]
    return {
        f"The Drop Ship is won at its exact rate, {exact:.2%}": low < exact < high,
        "Each level is harder than the last": all(is_easier(*two) for two in pairwise(levels)),
        "Without grenades, the Hunt is the hardest": all(is_easier(row, by_gun) for row in others),
        "Grenades make the Hunt far easier": is_easier(hunt, by_gun, A_LOT),
        "An opponent makes the Queen far more dangerous": is_easier(hunt, tournament, A_LOT),
        "A hive is harder still": is_easier(tournament, hive),
    }


def options(matches: Matches) -> dict[str, bool]:
    print("| Chapter | Option | Scenario | Wins | Change |\n|---|---|---|--:|--:|")
    through_marines, of_chapter_7 = [], []
    for (chapter, scenario), entries in OPTIONS.items():
        for *others, name in (entry.split("+") for entry in entries.split()):
            result = matches.with_options(scenario, *others, name)
            change = difference(result, matches.with_options(scenario, *others), "marines")
            through_marines += [change] * (name == "fire_through_marines")
            of_chapter_7 += [change] * (chapter == "7")
            where = " with ".join(f"`{word}`" for word in (scenario, *others))
            wins = percent(result.marines.win_rate)
            moved = points(change.value, change.interval, unit="")
            print(f"| {chapter} | `{name}` | {where} | {wins} | {moved} |")
    lower = sum(change.value < 0 for change in of_chapter_7)
    clearly = sum(change.interval[1] < 0 for change in of_chapter_7)
    tally = f"{lower} of {len(of_chapter_7)} lower the win rate, {clearly} beyond their interval"
    return {
        "Firing through Marines hurts": all(change.value < 0 for change in through_marines),
        "It hurts a lot": any(change.interval[1] < -A_LOT for change in through_marines),
        f"Most of chapter 7 hurts ({tally})": 2 * lower > len(of_chapter_7),
    }


def main(table: str = "base", *size: str) -> None:
    tables = {printer.__name__: printer for printer in (base, expansion, options)}
    if table not in tables:
        sys.exit(__doc__)
    claims = tables[table](Matches(*map(int, size or [GAMES[table]])))
    for claim, holds in claims.items():
        print(f"{claim}: {'holds' if holds else 'DOES NOT HOLD'}")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The rulebook's claims about what makes Aliens (1989) harder, as the Marines' win rates.

python benchmarks/aliens1989.py [GAMES PER ROW] [WORKERS]
"""

import sys

import xenogym

MIDDLING = "scripted(blunder=0.05)"
HIVE, TOURNAMENT = {"alien_control": "hive"}, {"alien_control": "tournament"}
GUNNERS_LAST = "hicks,apone,hudson,frost,crowe,dietrich,wierzbowski"

# Scenario, Marines, Aliens, options
ROWS = [
    *(("reactor_room", name, None, {}) for name in ("scripted", MIDDLING, "novice", "random")),
    ("reactor_room", MIDDLING, None, {"omit_red": True}),
    *(("reactor_room", "scripted", None, {"drops": pair}) for pair in ("2,3", "3,2", "3,3", "4,4")),
    *(("reactor_room", "scripted", None, {"bonus_bugs": count}) for count in (1, 2)),
    ("reactor_room", "scripted", None, {"mg_double": True}),
    *(("reactor_room", name, None, {"wheres_apone": True}) for name in ("scripted", MIDDLING)),
    ("reactor_room", "scripted", None, {"order": GUNNERS_LAST}),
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


def main(games: int, workers: int) -> None:
    print("| Scenario | Marines | Aliens | Options | Wins | Means |\n|---|---|---|---|--:|---|")
    for scenario, marines, aliens, options in ROWS:
        size = {"games": games, "workers": workers}
        result = xenogym.evaluate.match(
            "aliens1989", marines, aliens, scenario=scenario, **size, **options
        )
        low, high = result.marines.interval
        wins = f"{result.marines.win_rate:.1%} ({100 * low:.1f}-{100 * high:.1f})"
        shown = [name for name in ("survivors", "no_losses", "points") if name in result.figures]
        means = ", ".join(f"{name} {result.figures[name]:.2f}" for name in shown)
        flags = " ".join(f"`{key}={str(value).lower()}`" for key, value in options.items())
        print(
            f"| `{scenario}` | `{marines}` | `{aliens or 'auto'}` | {flags} | {wins} | {means} |",
            flush=True,
        )


if __name__ == "__main__":
    arguments = [int(argument) for argument in sys.argv[1:]]
    main(*arguments, *(1000, 1)[len(arguments) :])

"""Installs the top-level folders under one import name, and compiles the rules with mypyc.

Wheels are compiled; editable installs run the same files interpreted. `python setup.py tree`
only lays out build/tree, which mypy and editors need.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.errors import BaseError, CCompilerError

TREE = Path("build/tree/xenogym")
SUBPACKAGES = ["envs", "agents", "evaluate", "train", "configs"]

# One shared library for each group. What runs at every decision is here; the rest stays Python.
COMPILED = {
    "core": {
        "envs/core": "agent layout log rng sides state view",
        "envs/adapters": "batch encoding table",
        "agents": "simple",
    },
    "escape": {
        "envs/escape": "actions atlas belief chances combat components ending events features gait"
        " items knowledge legal observation outlook player pods prospects public pursuit redeal"
        " resample routes rules ship standing state tracker trail turn zone",
        "agents/scripted/escape": "alien human lies novice players",
    },
    "aliens1989": {
        "envs/aliens1989": "actions alien_moves approach arming arrivals assessment battle campaign"
        " captives close_combat components deployment drop_ship duel duel_rules duel_state effort"
        " elevator ending events expansion_rules expansion_view exploring features fog goals"
        " grenades grid guards gunfire harm knowledge lair lair_plan layouts legal marine_moves"
        " muster observation operations pieces play queen reactor rules sequence shooting site"
        " standing state task_worth tasks tracks",
        "envs/aliens1989/optional": "ambush ammo_bag ammo_fate ammo_pouch ammunition apc_delay"
        " backup_weapons chain_of_command door extra_aim fires hard_melee line_of_fire running"
        " sentry_guns weapon_effects",
        "agents/scripted/aliens1989": "alien crew marine novice players styles",
    },
    "glorious_day": {
        "envs/glorious_day": "actions activation alien_moves alien_phase arrivals assessment"
        " attacks barricades campaign cards components decide effects ending endurance events"
        " features gear grid knowledge layouts legal losses marine_moves objectives objects"
        " observation pieces piles play raids resample rules sequence set_up shooting shortlist"
        " sight site spotting state tracker",
        "agents/scripted/glorious_day": "hive marine novice players",
    },
    "alone": {
        "envs/alone": "actions appraisal cards components creatures effects events evil_choices"
        " evil_features evil_moves fighting fits gear generator geometry harm hero hero_actions"
        " hero_choices hero_features knowledge layouts missions notebook observation odds outlook"
        " planes play progress prospects reactions redraw_station rules senses sequence set_up"
        " shortlist sight state station survey turns world",
        "agents/scripted/alone": "evil hero novice players style",
    },
    "xcom": {
        "envs/xcom": "abilities actions app appraisal assessment base cards clock components"
        " crises decide effects ending events features invader knowledge layouts legal missions"
        " money observation odds pieces play resample research resolution rolls rules schedule"
        " sequence set_up standing state steps summaries teams timed_phase units words world",
        "agents/scripted/xcom": "budgeting card_play defender invader novice players",
    },
}


def package_folders() -> dict[str, str]:
    roots = {"xenogym": Path("app")} | {f"xenogym.{name}": Path(name) for name in SUBPACKAGES}
    return {
        ".".join([package, *init.parent.relative_to(root).parts]): init.parent.as_posix()
        for package, root in roots.items()
        for init in sorted(root.rglob("__init__.py"))
    }


def lay_out_tree() -> None:
    """Mirror the installed layout, because mypy and mypyc name modules by their paths."""
    shutil.rmtree(TREE, ignore_errors=True)
    TREE.mkdir(parents=True)
    for source in [*Path("app").iterdir(), *map(Path, SUBPACKAGES)]:
        target = TREE / source.name
        try:
            target.symlink_to(source.resolve(), source.is_dir())
        except OSError:
            (shutil.copytree if source.is_dir() else shutil.copy)(source, target)


def can_compile() -> bool:
    """Try a tiny extension first: a build that fails halfway cannot be imported."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        build = probe.get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            probe.run_command("build_ext")
        except (BaseError, CCompilerError, OSError):
            print("xenogym: no working C compiler, so the rules stay interpreted", file=sys.stderr)
            return False
    return True


def extensions() -> list[Extension]:
    wanted = "bdist_wheel" in sys.argv and os.environ.get("XENOGYM_COMPILE") != "0"
    if not wanted or not can_compile():
        return []
    from mypyc.build import mypycify

    lay_out_tree()
    groups = [(sources(folders), f"xenogym_{name}") for name, folders in COMPILED.items()]
    files = [file for group, _ in groups for file in group]
    # Other libraries' types add nothing to the C code, and reading torch's takes minutes.
    flags = ["--config-file=", "--follow-imports=silent", "--no-site-packages"]
    flags += ["--ignore-missing-imports"]
    # mypyc can crash on the cache that an earlier build left, so each build starts a new one.
    with tempfile.TemporaryDirectory() as cache:
        modules = mypycify(
            [*flags, f"--cache-dir={cache}", *files],
            separate=groups,
            opt_level="2",
            debug_level="0",
        )
    # Fused multiply-adds round differently, and both builds must play the same games.
    options = [] if sys.platform == "win32" else ["-ffp-contract=off"]
    if sys.platform == "linux":
        # Otherwise no function is inlined, since another library might replace it.
        options += ["-fno-semantic-interposition", "-fno-plt"]
    for module in modules:
        module.extra_compile_args = [*module.extra_compile_args, *options]
    return modules


def sources(folders: dict[str, str]) -> list[str]:
    return [
        str(TREE / folder / f"{name}.py")
        for folder, names in folders.items()
        for name in names.split()
    ]


if sys.argv[1:] == ["tree"]:
    lay_out_tree()
else:
    folders = package_folders()
    setup(
        packages=list(folders),
        package_dir=folders,
        package_data={"": ["py.typed", "*.yaml", "v*/*.bot", "*.html", "data/**/*", "static/*"]},
        include_package_data=False,
        ext_modules=extensions(),
        options={"build_ext": {"parallel": os.cpu_count()}},
    )

"""The duel in words and pictures. Both sides see everything but the hive's tactic."""

from xenogym.envs.aliens1989.display import ground
from xenogym.envs.aliens1989.display.words import step_name
from xenogym.envs.aliens1989.duel.model.variant import MANOEUVRES, STRIKES, TACTICS
from xenogym.envs.aliens1989.duel.rules.position import OPEN, UNCHOSEN, Duel, Stage
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, END, PICK, STEP
from xenogym.envs.drawing import canvas, palette
from xenogym.envs.drawing.outlines import rectangle
from xenogym.envs.drawing.scene import Label, Polygon, Scene

SENTENCES = {
    "turn": "Turn {number}",
    "moves": "Ripley moves to {square}.",
    "retreats": "Ripley retreats to {square}.",
    "opens": "Ripley opens the Airlock.",
    "queen": "The Queen moves to {square}.",
    ".": "Combat roll {number}: neither gains.",
    "S": "Combat roll {number}: the Queen is stunned.",
    "G": "Combat roll {number}: Ripley grabs the Queen.",
    **{
        key: f"Combat roll {{number}}: the Queen's {name} strikes." for key, name in STRIKES.items()
    },
    "heaves": "Ripley heaves her at the Airlock: rolls {number}.",
    "hurt": "Damage roll {number}: Ripley is hurt.",
    "unhurt": "Damage roll {number}: the Powerloader takes it.",
}
ENDINGS = {
    "queen_spaced": "The Queen goes out of the Airlock. Ripley wins.",
    "ripley_down": "Ripley is down. The Queen wins.",
    "out_of_time": "Time is up. The Queen wins.",
}
CELL = 80
QUESTIONS = {
    Stage.TACTIC: "Choose the Queen's tactic, in secret",
    Stage.RIPLEY: "Choose Ripley's manoeuvre",
    Stage.QUEEN: "Move the Queen",
    Stage.RETREAT: "The Queen strikes. Retreat?",
}


def events(duel: Duel, is_queen: bool) -> list[str]:
    lines = [duel.rules.name, *(_tell(duel, *entry) for entry in duel.log.entries())]
    if is_queen and duel.tactic != UNCHOSEN:
        lines.append(_tell(duel, "tactic", duel.tactic))
    return [*lines, ENDINGS[duel.ending]] if duel.ending else lines


def _tell(duel: Duel, sentence: str, number: int) -> str:
    if sentence == "manoeuvre":
        return f"Ripley chooses {MANOEUVRES[number].title()}."
    if sentence == "tactic":
        return f"The Queen's tactic is {TACTICS[number].title()}."
    return SENTENCES[sentence].format(number=number, square=duel.rules.grid.name(number))


def action_name(duel: Duel, action: int) -> str:
    rules = duel.rules
    if duel.stage is Stage.TACTIC:
        return TACTICS[action - ALIEN_PICK]
    if duel.stage is Stage.QUEEN:
        return f"fight from {rules.grid.name(_square_of(duel, action) or 0)}"
    retreating = duel.stage is Stage.RETREAT
    if action == END:
        return "stand her ground" if retreating else "wait"
    if action >= PICK:
        return "open the Airlock" if action == OPEN else MANOEUVRES[action - PICK]
    return step_name(rules.grid, duel.ripley, action, "retreat" if retreating else "move")


def _square_of(duel: Duel, action: int) -> int | None:
    if duel.stage is Stage.QUEEN:
        return duel.rules.queen_squares(duel.ripley, duel.queen)[action - ALIEN_PICK]
    steps = duel.rules.grid.steps[duel.ripley]
    return steps[action - STEP] if STEP <= action < ALIEN_PICK else None


def _summary(duel: Duel) -> list[str]:
    return [
        f"{duel.rules.name}, turn {duel.turn}",
        f"The Airlock, beyond the right edge, is {'open' if duel.airlock_open else 'shut'}",
        f"Ripley is {'wounded' if duel.wounded else 'unhurt'}{', off balance' * duel.off_balance}",
        f"The Queen is {'stunned' if duel.stunned else 'on her feet'}",
    ]


def board_text(duel: Duel) -> str:
    grid = ground.grid_text(duel.rules.grid, {duel.ripley: "Ri", duel.queen: "Q"})
    return "\n".join([*grid, *_summary(duel)])


def scene(duel: Duel, is_queen: bool, legal: list[int]) -> Scene:
    page = ground.Ground(duel.rules.grid, CELL, 440)
    lock = rectangle(page.right + 2, canvas.MARGIN, 44, page.bottom - canvas.MARGIN)
    page.scene.add(Polygon(lock, "#2f9e6b" if duel.airlock_open else "#a33a3a"))
    page.scene.add(Label((page.right + 24, page.bottom / 2), "Airlock", 11, anchor="middle"))
    page.diamond(duel.queen, None if duel.stunned else palette.ALIEN)
    page.write(duel.queen, "Q", palette.ALIEN if duel.stunned else palette.DARK)
    page.disc(duel.ripley, "Ri", palette.HURT if duel.wounded else palette.MARINE)
    page.panel.paragraph(_summary(duel))
    page.panel.log(events(duel, is_queen))
    for action in legal:
        if (square := _square_of(duel, action)) is not None:
            page.offer(square, action)
    page.panel.buttons(
        {one: action_name(duel, one) for one in legal if _square_of(duel, one) is None}
    )
    return page.scene

"""A battle as one seat sees it: in text for a terminal, and as a scene."""

from xenogym.envs.aliens1989 import actions, ground, words
from xenogym.envs.aliens1989.battle import Decision, Door
from xenogym.envs.aliens1989.close_combat import push_targets
from xenogym.envs.aliens1989.components import NO_ONE, NOWHERE, Health, Hold
from xenogym.envs.aliens1989.knowledge import Knowledge
from xenogym.envs.aliens1989.legal import legal_actions
from xenogym.envs.aliens1989.pieces import Marine
from xenogym.envs.aliens1989.site import Site
from xenogym.envs.core import canvas
from xenogym.envs.core.deaths import Board
from xenogym.envs.core.scene import Polygon, Scene

LEGEND = (
    "X Alien, x stunned, ? blip, * grenade, ! under attack, lower case incapacitated, "
    "E exit, o pillar, ~ Stairwell"
)
KEY = "Discs: Marines (pink wounded, grey down, red ring grabbed)."
CELL = 34
LOG_LINES = 7


def summary(known: Knowledge) -> list[str]:
    battle, operations = known.battle, known.battle.operations
    lines = [f"{known.site.name}, turn {battle.turn}"]
    if known.site.is_operations and not known.rules.last_stand:
        due = {Door.SEALED: operations.opens_on, Door.SHUT: operations.breaks_on}.get(
            operations.door
        )
        lines[0] += f". The Door is {operations.door.name.lower()}" + f" until turn {due}" * bool(
            due
        )
    if known.decision in (Decision.ACT, Decision.SQUARE):
        left = f", {battle.actions} Actions left" * (known.decision is Decision.ACT)
        lines.append(f"To act: {known.rules.cards[battle.actor].name}{left}")
    elif known.decision is Decision.ALIEN_STEP:
        lines.append(
            f"To move: the Alien on {known.grid.name(known.focus())}, {battle.actions} left"
        )
    return lines


def roster(known: Knowledge) -> list[str]:
    order = known.battle.order
    rest = [one.number for one in known.marines if one.number not in order and one.weapon]
    return [_marine_line(known, known.marines[number]) for number in (*order, *rest)]


def _marine_line(known: Knowledge, marine: Marine) -> str:
    cards = known.rules.cards
    if marine.health is Health.DEAD or marine.escaped:
        return f"{cards[marine.number].name}: {'safe' if marine.escaped else 'dead'}"
    notes = [
        known.grid.name(marine.square) if marine.square != NOWHERE else "",
        marine.weapon.value.replace("_", " ") if marine.weapon else "unarmed",
        marine.health.name.lower() if marine.health is not Health.HEALTHY else "",
        marine.hold.name.replace("_", " ") if marine.hold is not Hold.FREE else "",
        f"carrying {cards[marine.carrying].name}" if marine.carrying != NO_ONE else "",
    ]
    return f"{cards[marine.number].name}: {', '.join(filter(None, notes))}"


def _on_map(known: Knowledge) -> list[Marine]:
    """In drawing order: the incapacitated lie underneath."""
    visible = [one for one in known.marines if one.square != NOWHERE and not one.carried]
    return sorted(visible, key=Marine.is_active)


def _initials(known: Knowledge, marine: Marine) -> str:
    initials = known.rules.cards[marine.number].name[:2]
    return initials if marine.is_active() else initials.lower()


def board_text(known: Knowledge) -> str:
    marks = dict.fromkeys(known.blips, "?") | dict.fromkeys(known.battle.grenades, "*")
    for marine in _on_map(known):
        marks[marine.square] = _initials(known, marine) + "!" * (marine.hold is not Hold.FREE)
    marks |= {
        one.square: "x" if one.stunned else "X" for one in known.aliens if one.victim == NO_ONE
    }
    return "\n".join(
        [*ground.grid_text(known.grid, marks), LEGEND, *roster(known), *summary(known)]
    )


def scene(known: Knowledge) -> Scene:
    page = ground.Ground(known.grid, CELL, (len(known.marines) + LOG_LINES + 14) * canvas.LINE)
    _draw_features(known, page)
    _draw_pieces(known, page)
    page.say(summary(known))
    page.say([KEY, "Diamonds are Aliens, hollow if stunned. Dots are drop squares."], canvas.FAINT)
    page.say(roster(known), "#c9d1da")
    page.say(words.events(known)[-LOG_LINES:], canvas.FAINT)
    legal = legal_actions(known) if known.decision is not Decision.NONE else []
    squares = {action: _square_of(known, action) for action in legal}
    for action, square in squares.items():
        if square != NOWHERE:
            page.offer(square, action)
    page.buttons({one: words.action_name(known, one) for one in legal if squares[one] == NOWHERE})
    return page.scene


def board(site: Site) -> Board:
    return ground.bare_board(site.name, site.open, CELL, _drop_squares(site))


def _drop_squares(site: Site) -> list[int]:
    return [one for squares in site.drops.values() for one in squares]


def _draw_features(known: Knowledge, page: ground.Ground) -> None:
    page.mark_drops(_drop_squares(known.site))
    if known.site.is_operations and known.grid is known.site.shut:
        page.scene.add(Polygon(page.box(known.site.door), "#a33a3a"))
        page.write(known.site.door, "shut", canvas.WHITE)
    for square in known.battle.grenades:
        page.scene.add(Polygon(page.box(square, 2), "#a33a3a"))
    for square in known.blips:
        page.write(square, "?", canvas.ALIEN)


def _draw_pieces(known: Knowledge, page: ground.Ground) -> None:
    for alien in known.aliens:
        size = 0.46 if alien.victim == NO_ONE else 0.72
        page.diamond(alien.square, None if alien.stunned else canvas.ALIEN, size)
    fills = {Health.HEALTHY: canvas.MARINE, Health.WOUNDED: canvas.HURT}
    for marine in _on_map(known):
        acting = known.decision is Decision.ACT and marine.number == known.battle.actor
        ring = canvas.WHITE if acting else "#d62828" if marine.hold is Hold.GRABBED else None
        name = _initials(known, marine) + "+" * (marine.carrying != NO_ONE)
        page.disc(marine.square, name, fills.get(marine.health, canvas.FAINT), ring)


def _square_of(known: Knowledge, action: int) -> int:
    """The square to click for a step or a push, or NOWHERE for any other action."""
    if not actions.STEP <= action < actions.MELEE:
        return NOWHERE
    pushing = known.decision is Decision.PUSH
    targets = push_targets(known.battle) if pushing else known.grid.steps[known.focus()]
    return targets[action - actions.STEP]

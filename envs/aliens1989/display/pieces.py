"""Drawing the Marines and the creatures, so that none hides another."""

from collections import defaultdict

from xenogym.envs.aliens1989.display.board_text import initials, shown_marines
from xenogym.envs.aliens1989.display.ground import OVERHANG, Page
from xenogym.envs.aliens1989.model.components import Creature, Health, Hold
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.drawing.outlines import diamond, hexagon, rectangle
from xenogym.envs.drawing.palette import ALIEN, DARK, FAINT, HURT, MARINE, WHITE
from xenogym.envs.drawing.scene import Circle, Label, Point, Polygon

COCOON, BLOOD = "#c8d96f", "#d62828"
FILLS = {Health.HEALTHY: MARINE, Health.WOUNDED: HURT}
# In squares
SIZES = {Creature.ALIEN: 0.48, Creature.FACEHUGGER: 0.3, Creature.QUEEN: 0.78}
STRIP = 0.52  # the height of each Marine who shares a square


def marine_key(variant: Variant, number: int) -> str:
    return f"marine:{variant.cards[number].key}"


def kind_key(kind: Creature) -> str:
    return f"{kind.name.lower()}:"


def creature_key(known: Knowledge, alien: Alien) -> str:
    return f"{kind_key(alien.kind)}{known.aliens.index(alien)}"


def is_acting(known: Knowledge, marine: Marine) -> bool:
    is_asked = known.is_activation() or known.prompt in (Prompt.SQUARE, Prompt.AREA)
    return marine.number == (known.actor if is_asked else known.arming)


def is_moving(known: Knowledge, alien: Alien) -> bool:
    return known.prompt in (Prompt.ALIEN_STEP, Prompt.PUSH) and alien is known.moving_alien()


def draw_pieces(known: Knowledge, page: Page) -> None:
    crowds = defaultdict[int, list[Marine]](list)
    for marine in shown_marines(known):
        crowds[marine.square].append(marine)
    taken: set[int] = set()
    for alien in known.aliens:
        with page.scene.thing(creature_key(known, alien)):
            _draw_creature(known, page, alien, alien.square in crowds, alien.square in taken)
        taken.add(alien.square)
    for square, crowd in crowds.items():
        x, y = page.centre(square)
        for place, marine in enumerate(reversed(crowd)):
            at = x, y + (place - (len(crowd) - 1) / 2) * STRIP * page.cell
            with page.scene.thing(marine_key(known.variant, marine.number)):
                _draw_marine(known, page, marine, at, len(crowd) > 1)


def _draw_creature(
    known: Knowledge, page: Page, alien: Alien, has_marine: bool, is_second: bool
) -> None:
    """One that is passing through another's square is drawn a little aside."""
    (x, y), aside = page.centre(alien.square), 0.3 * page.cell * is_second
    at = x + aside, y - aside
    size = max(SIZES[alien.kind] * page.cell, (page.cell / 2 + OVERHANG) * has_marine)
    fill, edge = (None, ALIEN) if alien.stunned else (ALIEN, DARK)
    page.scene.add(Polygon(diamond(at, size), fill, edge, 2 if alien.stunned else 1))
    if letters := "Q" * alien.is_queen() + "z" * alien.asleep:
        page.scene.add(Label(at, letters, page.lettering, DARK, "middle"))
    if is_moving(known, alien):
        page.scene.add(Circle(at, page.cell / 2 + 4, None, WHITE, 3))


def _draw_marine(known: Knowledge, page: Page, marine: Marine, at: Point, shares: bool) -> None:
    """Those who share a square each have a strip of it, which leaves room for their letters."""
    (x, y), cell = at, page.cell
    fill = COCOON if marine.cocooned else FILLS.get(marine.health, FAINT)
    edge = (BLOOD, 3.5) if marine.hold is Hold.GRABBED else (DARK, 1.0)
    if shares:
        strip = rectangle(x - cell * 0.47, y - cell * STRIP / 2, cell * 0.94, cell * STRIP)
        page.scene.add(Polygon(strip, WHITE if is_acting(known, marine) else fill, *edge))
    elif marine.cocooned:
        page.scene.add(Polygon(hexagon(at, cell * 0.52), fill, *edge))
    else:
        page.scene.add(Circle(at, cell * 0.46, fill, *edge))
    if is_acting(known, marine) and not shares:
        page.scene.add(Circle(at, cell * 0.46 + 2.5, None, WHITE, 3.5))
    page.scene.add(Label(at, initials(known, marine), page.lettering, DARK, "middle"))
    if marine.health is Health.WOUNDED:
        mark_wound(page, at)
    if marine.carrying != NOBODY:
        page.scene.add(Circle((x + cell * 0.36, y + cell * 0.36), cell * 0.17, FAINT, WHITE))


def mark_wound(page: Page, at: Point) -> None:
    x, y, arm = at[0] + page.cell * 0.33, at[1] - page.cell * 0.35, page.cell * 0.17
    for across, down in ((arm, arm / 2.5), (arm / 2.5, arm)):
        page.scene.add(Polygon(rectangle(x - across, y - down, 2 * across, 2 * down), BLOOD))

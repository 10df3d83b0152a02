"""The picture of the game: the world, the ground, XCOM's stores and the choice at hand."""

from xenogym.envs.core.scene import Circle, Scene, rectangle
from xenogym.envs.xcom import (
    abilities,
    actions,
    ground_view,
    rolls,
    sketch,
    summaries,
    words,
    world_map,
)
from xenogym.envs.xcom import components as box
from xenogym.envs.xcom.cards import Card, Mission, Verb
from xenogym.envs.xcom.knowledge import Knowledge
from xenogym.envs.xcom.schedule import ACTION_NAMES, SCRAMBLABLE
from xenogym.envs.xcom.sketch import Box, Sketch
from xenogym.envs.xcom.steps import Phase, Prompt

WIDTH, HEIGHT = 1000, 662
SIDE, SIDE_WIDTH = 676, 314  # the column of stores
TRAY_TOP, TRAY_HEIGHT = 570, 86
BUTTONS = {actions.ROLL: "Roll", actions.ADD: "Add", actions.REMOVE: "Remove", actions.DONE: "Done"}
OTHER_CAPTIONS = {
    (Prompt.BEFORE_ROLL, actions.DONE): "Stop",
    (Prompt.NEXT_ENEMY, actions.DONE): "Stop",
    (Prompt.AFTER_ROLL, actions.DONE): "Accept",
    (Prompt.MISSION, actions.DONE): "Neither",
    (Prompt.OLD_MISSION, actions.DONE): "Keep",
    (Prompt.OLD_MISSION, actions.REMOVE): "Abandon",
    (Prompt.FUND, actions.ADD): "Take 1",
    (Prompt.RECRUIT, actions.ADD): "Build",
}


def scene(known: Knowledge, legal: list[int]) -> Scene:
    pad = Sketch(WIDTH, HEIGHT, legal)
    _header(pad, known)
    world_map.draw(pad, known)
    ground_view.draw(pad, known)
    _money(pad, known)
    _reserve(pad, known)
    _labs(pad, known)
    _cards_in_play(pad, known)
    _crisis_pile(pad, known)
    _tray(pad, known)
    return pad.finish()


def _header(pad: Sketch, known: Knowledge) -> None:
    play = known.play
    pad.panel((10, 8, WIDTH - 20, 52))
    pad.text((18, 22), words.stage(known), sketch.FAINT, 13)
    notes = [summaries.clock(play), summaries.setting(play)]
    pad.text((780, 22), ".  ".join(filter(None, notes)), sketch.FAINT, 12, "end")
    pad.text(
        (18, 44), words.request(known), sketch.CHOICE if pad.legal else sketch.WHITE, 16, room=790
    )
    shown = [action for action in BUTTONS if action in pad.legal]
    for place, action in enumerate(reversed(shown)):
        left = WIDTH - 108 - 96 * place
        pad.panel((left, 17, 90, 34), sketch.CARD, action)
        caption = OTHER_CAPTIONS.get((known.step.prompt, action), BUTTONS[action])
        pad.text((left + 45, 34), caption, size=15, anchor="middle")


def _money(pad: Sketch, known: Knowledge) -> None:
    play = known.play
    bill = summaries.unpaid(play)
    figures = {"Budget": play.budget, "Over budget!" if bill > play.budget else "Bill": bill}
    figures |= {"Fund": play.fund, "Salvage": len(play.salvage)}
    width = (SIDE_WIDTH + 4) / len(figures)
    for place, (name, figure) in enumerate(figures.items()):
        left = SIDE + place * width
        takes = name == "Fund" and known.step.prompt is Prompt.FUND
        pad.panel((left, 64, width - 4, 46), sketch.PANEL, *[actions.ADD] * takes)
        colour = sketch.ORANGE if name.endswith("!") else sketch.WHITE
        pad.text((left + width / 2 - 2, 81), str(figure), colour, 20, "middle")
        pad.text((left + width / 2 - 2, 100), name, sketch.FAINT, anchor="middle")


def _reserve(pad: Sketch, known: Knowledge) -> None:
    forces = known.play.forces
    pad.panel((SIDE, 114, SIDE_WIDTH, 136))
    for place, unit in enumerate((box.INTERCEPTOR, box.SATELLITE, box.SCIENTIST)):
        left = SIDE + 8 + 103 * place
        pad.unit((left + 8, 129), unit)
        pad.text((left + 21, 129), f"{forces.count(box.RESERVE, unit)} ready", size=13)
        pad.text((left, 145), f"{box.UNIT_NAMES[unit]}s", sketch.FAINT)
        tired = forces.count(box.EXHAUSTED, unit) + forces.count(box.EXHAUSTED_ON_TASK, unit)
        out = f"{tired} exhausted" if tired else ""
        pooled = forces.count(box.POOL, unit)
        pad.text((left, 158), f"{pooled} to build" if pooled else out, sketch.FAINT)
    for kind in range(len(box.CLASSES)):
        _barracks(pad, known, kind, SIDE + 4 + 77 * kind)


def _barracks(pad: Sketch, known: Knowledge, kind: int, left: float) -> None:
    forces, step = known.play.forces, known.step
    pad.panel((left, 168, 75, 78), sketch.CARD)
    pad.text((left + 37, 177), box.CLASSES[kind].title(), anchor="middle")
    letters = known.rules.skills[kind]
    pad.icons((left + 47 - 9.5 * len(letters), 193), letters)
    recalls = step.prompt is Prompt.MOVE_SOLDIER and not step.number
    recruits = step.prompt is Prompt.RECRUIT or step.effect.verb is Verb.RECRUIT
    kinds = (2 * kind, 2 * kind + 1)
    soldiers = [one for one in kinds for _ in range(forces.count(box.RESERVE, one))]
    for place, soldier in enumerate(soldiers):
        x = left + 13.5 + 24 * place
        pad.unit((x, 219), soldier)
        if not (recalls or recruits or step.prompt is Prompt.BEFORE_ROLL):
            pad.offer(rectangle(x - 12, 207, 24, 24), actions.SOLDIER + soldier)
    if pooled := forces.count(box.POOL, 2 * kind):
        pad.text((left + 37, 239), f"{pooled} in pool", sketch.FAINT, anchor="middle")
    if recruits:
        pad.offer(rectangle(left, 168, 75, 78), actions.SOLDIER + 2 * kind)


def _labs(pad: Sketch, known: Knowledge) -> None:
    play = known.play
    for lab, number in enumerate(play.labs):
        zone, top = box.FIRST_LAB + lab, 254 + 33 * lab
        asked = [actions.ADD, actions.ROLL] if known.step.zone == zone else []
        pad.panel((SIDE, top, SIDE_WIDTH, 30), sketch.PANEL, actions.ZONE + zone, *asked)
        pad.text((SIDE + 6, top + 15), f"Lab {lab + 1}", sketch.FAINT)
        if number != box.NONE:
            card = play.cards[number]
            pad.text((SIDE + 44, top + 9), card.name, room=160)
            pad.text((SIDE + 44, top + 22), words.card_text(card), sketch.FAINT, room=214)
            pad.markers((SIDE + 248, top + 9), play.markers[lab], card.research)
        for place in range(play.forces.at(zone)):
            pad.unit((SIDE + SIDE_WIDTH - 12 - 16 * place, top + 15), box.SCIENTIST)


def _cards_in_play(pad: Sketch, known: Knowledge) -> None:
    """Role by role, each under its name. A card that cannot be used again this round is dark."""
    play = known.play
    pad.panel((SIDE, 354, SIDE_WIDTH, 188))
    lines: list[int | str] = []
    for role in range(box.INVADER):
        lines += [box.ROLE_NAMES[role], *(n for n in play.owned if play.cards[n].owner == role)]
    columns = 2 if len(lines) <= 28 else 3
    rows = max(-(-len(lines) // columns), 9)
    width, height = (SIDE_WIDTH - 6) / columns, 184 / rows
    for place, line in enumerate(lines):
        column, row = divmod(place, rows)
        left, top = SIDE + 4 + column * width, 357 + row * height
        at = (left + 4, top + height / 2 - 1)
        if isinstance(line, str):
            pad.text(at, line, sketch.XCOM, room=width)
            continue
        ready = abilities.uses_left(play, line) > 0
        fill, ink = (sketch.CARD, sketch.WHITE) if ready else (sketch.NIGHT, sketch.FAINT)
        pad.panel((left, top, width - 3, height - 2), fill, actions.CARD + line)
        pad.text(at, play.cards[line].name, ink, room=width - 6)


def _crisis_pile(pad: Sketch, known: Knowledge) -> None:
    pad.panel((10, 546, WIDTH - 20, 20))
    colour = sketch.ALIEN if known.play.crisis_pile else sketch.FAINT
    pad.text((18, 556), summaries.crisis_pile(known.play), colour, 12, room=WIDTH - 36)


def _tray(pad: Sketch, known: Knowledge) -> None:
    """Whatever is being chosen from or rolled, or else the hand."""
    if known.play.attempt.zone != box.NONE:
        _dice(pad, known)
    elif known.step.prompt is Prompt.LAST_CARDS or known.step.prompt is Prompt.SCAN:
        usable = [action for action in pad.legal if actions.is_card(action)]
        for place, action in enumerate(usable[: box.HAND_SIZE]):
            card = known.play.cards[action - actions.CARD]
            _note(pad, _in_tray(place, box.HAND_SIZE), card.name, words.card_text(card), action)
    elif crises := known.offered_crises():
        for place, crisis in enumerate(crises):
            text = words.effects_text(crisis.effects)
            _note(pad, _in_tray(place, 2), f"Crisis: {crisis.name}", text, actions.PICK + place)
    elif missions := known.offered_missions():
        for place, mission in enumerate(missions):
            _mission(pad, _in_tray(place, 2), mission, actions.PICK + place)
    elif known.is_invader and known.play.phase is Phase.PLANNING:
        _orders(pad, known)
    else:
        for place, number in enumerate(known.hand()):
            _tech(
                pad, _in_tray(place, box.HAND_SIZE), known.play.cards[number], actions.PICK + place
            )


def _in_tray(place: int, places: int) -> Box:
    width = (WIDTH - 16) / places
    return 10 + place * width, TRAY_TOP, width - 4, TRAY_HEIGHT


def _note(pad: Sketch, area: Box, title: str, text: str, action: int) -> None:
    pad.panel(area, sketch.CARD, action)
    pad.text((area[0] + 8, area[1] + 13), title, size=13, room=area[2] - 12)
    pad.paragraph((area[0] + 8, area[1] + 31), words.capitalised(text), area[2] - 12, 3)


def _tech(pad: Sketch, area: Box, card: Card, action: int) -> None:
    _note(pad, area, card.name, f"{words.WINDOWS[card.window]}: {words.card_text(card)}", action)
    bottom = area[1] + TRAY_HEIGHT - 11
    pad.text((area[0] + 8, bottom), box.ROLE_NAMES[card.owner], sketch.XCOM)
    pad.markers((area[0] + area[2] - 11, bottom), 0, card.research)


def _mission(pad: Sketch, area: Box, mission: Mission, action: int) -> None:
    left, top, width, _ = area
    pad.panel(area, sketch.CARD, action)
    pad.text((left + 8, top + 13), mission.name, size=13, room=124)
    rewards = words.effects_text(mission.rewards)
    pad.text((left + width - 8, top + 13), rewards, sketch.FAINT, anchor="end", room=356)
    for place, task in enumerate(mission.tasks):
        slot = (left + 8 + 159 * place, top + 27, 154, 52)
        ground_view.printed_task(pad, slot, task, sketch.PANEL)


def _orders(pad: Sketch, known: Knowledge) -> None:
    rules = known.rules
    if known.step.prompt is Prompt.SCRAMBLE:
        for place, action in enumerate(SCRAMBLABLE):
            text = "XCOM must act early, before it knows the whole round"
            _note(pad, _in_tray(place, 4), ACTION_NAMES[action], text, actions.PICK + place)
        return
    _note(
        pad, _in_tray(0, 3), "Your orders", f"{summaries.orders(known)}. A UFO costs 1.", box.NONE
    )
    enemy, crisis = (f"Costs {cost}" for cost in (rules.enemy_cost, rules.crisis_cost))
    _note(pad, _in_tray(1, 3), "An enemy in the base", enemy, actions.BUY_ENEMY)
    _note(pad, _in_tray(2, 3), "A crisis", crisis, actions.BUY_CRISIS)


def _dice(pad: Sketch, known: Knowledge) -> None:
    play, attempt, middle = known.play, known.play.attempt, TRAY_TOP + 54
    pad.panel(_in_tray(0, 1))
    pad.text((18, TRAY_TOP + 15), summaries.roll(play), size=13, room=960)
    limit = rolls.loss_limit(play)
    pad.text((18, middle), "Alien die", sketch.FAINT, 12)
    for face in range(1, box.ALIEN_DIE + 1):
        at, shown = (66 + 30 * face, middle - 4), face == attempt.alien
        colour = sketch.ALIEN if face <= limit else sketch.FAINT
        pad.shape(at, [(0, -15), (14, 0), (0, 15), (-14, 0)], colour if shown else None, colour)
        pad.text(at, str(face), sketch.NIGHT if shown else colour, 13, "middle")
        pad.text((at[0], middle + 21), "loss" * (face <= limit), sketch.ALIEN, anchor="middle")
    team = rolls.team_to_roll(play)
    dice = attempt.dice or (rolls.dice_for(play, team) if team else 0)
    if dice:
        needed = words.counted(rolls.missing(play), "success", "successes")
        pad.text((WIDTH - 20, middle), f"{needed} needed", size=13, anchor="end")
    for die in range(min(dice, 14)):
        left = 360 + 35 * die
        pad.panel((left, middle - 19, 30, 30), sketch.XCOM if attempt.dice else sketch.CARD)
        if die < attempt.successes:
            pad.scene.add(Circle((left + 15, middle - 4), 9, sketch.WHITE, sketch.NIGHT, 2))
        pad.text((left + 15, middle - 4), "" if attempt.dice else "?", sketch.FAINT, 14, "middle")

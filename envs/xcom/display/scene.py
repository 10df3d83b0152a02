"""The picture of the game: the world, the ground, XCOM's stores and the choice at hand."""

from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.drawing.palette import ALIEN, CHOICE, MARINE
from xenogym.envs.drawing.scene import Scene
from xenogym.envs.drawing.wording import capital, counted
from xenogym.envs.xcom.display import (
    board_text,
    card_words,
    ground_panel,
    legend,
    sketch,
    stores_panel,
    words,
    world_map,
)
from xenogym.envs.xcom.display.names import ACTION_NAMES, ROLE_NAMES
from xenogym.envs.xcom.display.sketch import Box, Sketch
from xenogym.envs.xcom.model import actions, bits, components as box
from xenogym.envs.xcom.model.cards import Card, Mission
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed.schedule import SCRAMBLABLE, Phase

WIDTH, HEIGHT = 1000, 730
TRAY_TOP, TRAY_HEIGHT = 570, 86
FOOTER_TOP, FOOTER_HEIGHT = 660, 64
TO_COME_WIDTH = 330
MOST_EXPLAINED = 8  # any more can still be clicked among the cards in play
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
    legend.draw_pieces(pad, (world_map.LEFT + 16, world_map.TOP + world_map.HEIGHT - 11))
    ground_panel.draw(pad, known)
    stores_panel.draw(pad, known)
    _crisis_pile(pad, known)
    _tray(pad, known)
    _footer(pad, known)
    return pad.finish()


def _header(pad: Sketch, known: Knowledge) -> None:
    public = known.public
    pad.panel((10, 8, WIDTH - 20, 52))
    pad.text((18, 22), words.stage(known), sketch.FAINT, 13)
    notes = [board_text.clock(public), board_text.setting(public)]
    pad.text((780, 22), ".  ".join(filter(None, notes)), sketch.FAINT, 12, "end")
    pad.text((18, 44), words.prompt(known), CHOICE if pad.legal else sketch.WHITE, 16, room=790)
    shown = [action for action in BUTTONS if action in pad.legal]
    for index, action in enumerate(reversed(shown)):
        left = WIDTH - 108 - 96 * index
        pad.panel((left, 17, 90, 34), sketch.CARD, action)
        caption = OTHER_CAPTIONS.get((known.question.prompt, action), BUTTONS[action])
        pad.text((left + 45, 34), caption, size=15, anchor="middle")


def _crisis_pile(pad: Sketch, known: Knowledge) -> None:
    pad.panel((10, 546, WIDTH - 20, 20))
    colour = ALIEN if known.public.crisis_pile else sketch.FAINT
    to_come = board_text.to_come(known.public)
    room = WIDTH - 36 - (TO_COME_WIDTH if to_come else 0)
    pad.text((18, 556), board_text.crisis_pile(known.public), colour, 12, room=room)
    pad.text((WIDTH - 18, 556), to_come, sketch.FAINT, 12, "end")


def _tray(pad: Sketch, known: Knowledge) -> None:
    """Whatever is being chosen from or rolled, or else the hand."""
    if known.public.attempt.zone != NOWHERE:
        _dice(pad, known)
    elif crises := known.offered_crises():
        for index, crisis in enumerate(crises):
            text = card_words.effects_text(crisis.effects)
            _note(pad, _in_tray(index, 2), f"Crisis: {crisis.name}", text, actions.PICK + index)
    elif missions := known.offered_missions():
        for index, mission in enumerate(missions):
            _mission(pad, _in_tray(index, 2), mission, actions.PICK + index)
    elif known.is_invader and known.public.phase is Phase.PLANNING:
        _orders(pad, known)
    else:
        for index, number in enumerate(bits.members(known.hand)):
            area = _in_tray(index, box.HAND_SIZE)
            _tech(pad, area, known.public.cards[number], actions.PICK + index)


def _footer(pad: Sketch, known: Knowledge) -> None:
    """What the cards that can be used now would do, or else the key to the symbols."""
    usable = [action for action in pad.legal if actions.is_card(action)][:MOST_EXPLAINED]
    if not usable:
        legend.draw(pad, known, (10, FOOTER_TOP, WIDTH - 20, FOOTER_HEIGHT))
    for index, action in enumerate(usable):
        card = known.public.cards[action - actions.CARD]
        left, _, width, _ = _in_tray(index, max(len(usable), 4))
        area = (left, FOOTER_TOP, width, FOOTER_HEIGHT)
        _note(pad, area, f"Use {card.name}", card_words.card_text(card), action)


def _in_tray(index: int, count: int) -> Box:
    width = (WIDTH - 16) / count
    return 10 + index * width, TRAY_TOP, width - 4, TRAY_HEIGHT


def _note(pad: Sketch, area: Box, title: str, text: str, action: int) -> None:
    pad.panel(area, sketch.CARD, action)
    pad.text((area[0] + 8, area[1] + 13), title, size=13, room=area[2] - 12)
    pad.paragraph((area[0] + 8, area[1] + 29), capital(text), area[2] - 12, 3)


def _tech(pad: Sketch, area: Box, card: Card, action: int) -> None:
    _note(
        pad,
        area,
        card.name,
        f"{card_words.WINDOWS[card.window]}: {card_words.card_text(card)}",
        action,
    )
    bottom = area[1] + TRAY_HEIGHT - 11
    pad.text((area[0] + 8, bottom), ROLE_NAMES[card.owner], MARINE)
    pad.markers((area[0] + area[2] - 11, bottom), 0, card.research)


def _mission(pad: Sketch, area: Box, mission: Mission, action: int) -> None:
    left, top, width, _ = area
    pad.panel(area, sketch.CARD, action)
    pad.text((left + 8, top + 13), mission.name, size=13, room=124)
    rewards = card_words.effects_text(mission.rewards)
    pad.text((left + width - 8, top + 13), rewards, sketch.FAINT, anchor="end", room=356)
    for index, task in enumerate(mission.tasks):
        slot = (left + 8 + 159 * index, top + 27, 154, 52)
        pad.panel(slot)
        ground_panel.printed_task(pad, slot, task)


def _orders(pad: Sketch, known: Knowledge) -> None:
    prices = known.variant.prices
    if known.question.prompt is Prompt.SCRAMBLE:
        for index, action in enumerate(SCRAMBLABLE):
            text = "XCOM must act early, before it knows the whole round"
            _note(pad, _in_tray(index, 4), ACTION_NAMES[action], text, actions.PICK + index)
        return
    _note(pad, _in_tray(0, 3), "Your orders", f"{board_text.orders(known)}. A UFO costs 1.", NONE)
    enemy, crisis = (f"Costs {cost}" for cost in (prices.enemy_cost, prices.crisis_cost))
    _note(pad, _in_tray(1, 3), "An enemy in the base", enemy, actions.BUY_ENEMY)
    _note(pad, _in_tray(2, 3), "A crisis", crisis, actions.BUY_CRISIS)


def _dice(pad: Sketch, known: Knowledge) -> None:
    public, attempt, middle = known.public, known.public.attempt, TRAY_TOP + 54
    pad.panel(_in_tray(0, 1))
    pad.text((18, TRAY_TOP + 15), board_text.roll(public), size=13, room=960)
    limit = attempts.loss_limit(public)
    pad.text((18, middle), "Alien die", sketch.FAINT, 12)
    for face in range(1, box.ALIEN_DIE + 1):
        at = (66 + 30 * face, middle - 4)
        pad.alien_die(at, face, face <= limit, face == attempt.alien)
        pad.text((at[0], middle + 21), "loss" * (face <= limit), ALIEN, anchor="middle")
    team = attempts.team_to_roll(public)
    dice = attempt.dice or (attempts.dice_for(public, team) if team else 0)
    if dice:
        needed = counted(attempts.missing(public), "success", "successes")
        pad.text((WIDTH - 20, middle), f"{needed} needed", size=13, anchor="end")
    for die in range(min(dice, 14)):
        pad.die((375 + 30 * die, middle - 4), die < attempt.successes if attempt.dice else None)

"""Carrying out the answer to each prompt."""

from typing import assert_never, cast

from mypy_extensions import i64

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import HERO_SEAT, kind_of
from xenogym.envs.alone.model.geometry import beyond, bit
from xenogym.envs.alone.rules import effects, events, missions, setup
from xenogym.envs.alone.rules.evil_side import creatures, reactions
from xenogym.envs.alone.rules.hero_side import gear, hero_actions
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.alone.rules.steps import Prompt, Question
from xenogym.envs.core.engine.sentinels import NONE


def apply(position: Position, action: i64) -> None:
    """Answer the question that is next on the agenda, with a legal action."""
    question = cast(Question, position.pop())
    if action == actions.PASS:
        if question.prompt is Prompt.REACTION:
            reactions.pass_on(position, question)
    elif question.prompt is Prompt.ACTION and actions.timing_of(action) != NONE:
        hero_actions.choose_action(position, action)
    else:
        if question.seat == HERO_SEAT and question.prompt is not Prompt.AIM:
            position.record(events.CHOSE, question.prompt, action)
        _answer(position, question, action)


def _answer(position: Position, question: Question, action: i64) -> None:
    prompt, secret_map = question.prompt, position.secrets.map
    # The prompt says which of these the action is.
    item, option = action - actions.ITEM, action - actions.OPTION
    sector, token = action - actions.SECTOR, action - actions.TOKEN

    # The Hero
    if prompt is Prompt.ACTION:
        position.push(question)
        hero_actions.prepare(position, action)
    elif prompt is Prompt.AIM:
        hero_actions.announce(position, question.fight, action - actions.AIM)
    elif prompt is Prompt.REWARD:
        hero_actions.recover(position, action, question.points)
    elif prompt is Prompt.REVEAL:
        target = secret_map.sector(position.notebook.target)
        secret_map.reveal(beyond(target, actions.direction_of(action)))
    elif prompt is Prompt.PICK:
        gear.pick(position, item)
    elif prompt is Prompt.DISMANTLE:
        if action != actions.DECLINE:
            position.push(Question(Prompt.IMPROVE, scrap=item))
    elif prompt is Prompt.IMPROVE:
        gear.upgrade(position, question.scrap, item)
    elif prompt is Prompt.SPARE_CHARGE:
        gear.change_charges(position, item, question.points)

    # Evil's cards
    elif prompt is Prompt.REACTION:
        if action < actions.FACE_DOWN:
            reactions.play_face_up(position, question, action - actions.FACE_UP)
        else:
            reactions.play_face_down(position, question, action - actions.FACE_DOWN)
    elif prompt is Prompt.BRANCH:
        reactions.play_branch(position, question, option)
    elif prompt is Prompt.DRAW:
        reactions.draw(position, question.seat, option)
        position.push(question)

    # Evil's creatures and tokens
    elif prompt is Prompt.STANDARD or prompt is Prompt.MOVER or prompt is Prompt.NEWCOMER:
        _pick_token(position, token)
        position.push(_where_to(secret_map, question))
    elif prompt is Prompt.DESTINATION:
        creatures.move(position, secret_map.on_map(secret_map.it), sector)
    elif prompt is Prompt.SPAWN_POINT or prompt is Prompt.LAIR:
        creatures.spawn(position, secret_map.it, kind_of(secret_map.it), sector)
    elif prompt is Prompt.PULL:
        secret_map.pulled |= bit(token)
        position.record(events.PICKED, token)
        _ask_again(position, question)
    elif prompt is Prompt.REMOVAL:
        secret_map.remove(secret_map.on_map(token))
        position.record(events.REMOVED, token)
    elif prompt is Prompt.BOSS_START:
        missions.place_boss(position, sector)
    elif prompt is Prompt.DANGER or prompt is Prompt.FIRST_DANGER:
        secret_map.set_danger(secret_map.danger | bit(sector))
        position.record(events.ENDANGERED, sector)
        _ask_again(position, question)
    elif prompt is Prompt.DARKEN or prompt is Prompt.DARKEN_BESIDE:
        effects.darken(position, sector)
        _ask_again(position, question)

    # Evil's set-up
    elif prompt is Prompt.SWAP:
        position.push(Question(Prompt.SWAP_WITH, question.seat, first_room=sector))
    elif prompt is Prompt.SWAP_WITH:
        setup.swap_rooms(position, question.first_room, sector)
    elif prompt is Prompt.START:
        setup.place_hero(position, sector)
    elif prompt is Prompt.DECK:
        setup.take_deck(position, question, option)
    elif prompt is Prompt.FIRST_CREATURE:
        _pick_token(position, token)
        position.push(Question(Prompt.LAIR, question.seat))

    elif prompt is not Prompt.NOTHING:
        assert_never(prompt)


def _pick_token(position: Position, token: i64) -> None:
    position.secrets.map.it = token
    position.record(events.PICKED, token)


def _where_to(secret_map: SecretMap, question: Question) -> Question:
    """The token that was picked moves if it is on the map, and spawns if not."""
    if secret_map.creature(secret_map.it) is None:
        return Question(Prompt.SPAWN_POINT, question.seat, farther=question.farther)
    return Question(Prompt.DESTINATION, question.seat, steps=question.steps)


def _ask_again(position: Position, question: Question) -> None:
    if question.left() > 1:
        position.push(question.after(question.done + 1))

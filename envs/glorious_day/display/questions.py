"""What the deciding seat is asked at the table."""

from xenogym.envs.drawing.wording import counted
from xenogym.envs.glorious_day.display import words
from xenogym.envs.glorious_day.display.names import (
    board_name,
    figure_name,
    listed,
    name,
    player_name,
)
from xenogym.envs.glorious_day.model.components import Prompt
from xenogym.envs.glorious_day.model.grid import name_of
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.hive import drawn_card, movers

ORDERING = "Any order? A chance is of doing harm, if every defender fires."


def question(known: Knowledge) -> str:
    if known.is_hive:
        return _for_the_hive(known)
    public, turn, prompt = known.public, known.public.turn, known.prompt
    player, left = player_name(public, known.seat), known.allowance()
    if prompt is Prompt.ACT:
        return _in_activation(public)
    if prompt in (Prompt.DEFENSIVE_FIRE, Prompt.REACT, Prompt.VICTIM):
        return _in_an_attack(known)
    if prompt is Prompt.MOVE_ON:
        return f"{words.prompt(known)} {counted(left, 'step')} left."
    if prompt is Prompt.ORDER_GRUNT:
        return f"{player} may order {counted(left, 'grunt')} to act now. Who is next?"
    if prompt is Prompt.RECYCLE:
        cards = counted(left, "card")
        return f"The rest puts {cards} back under the deck. Take any from {player}'s hand?"
    if prompt is Prompt.BEARER:
        return f"Who gets the {known.variant.cards[turn.gear_on_offer].title}?"
    if prompt is Prompt.SAVE_CARD:
        return f"{player} saves one discard for the next mission. Half of the rest will be lost."
    if prompt is Prompt.PROMOTE:
        return "A hero of yours is lost. Which grunt takes their place?"
    return words.prompt(known)


def _in_activation(public: Public) -> str:
    turn, who = public.turn, name(public, public.actor())
    kinds = {"action": turn.actions, "free move": turn.free_moves, "free attack": turn.free_attacks}
    left = [counted(number, kind) for kind, number in kinds.items() if number]
    return f"{who} has {listed(left)} left" if left else f"{who} has no actions left. Play a card?"


def _in_an_attack(known: Knowledge) -> str:
    public = known.public
    alien = f"The {figure_name(public.attacker())} on {name_of(public.attacker().square)}"
    if known.prompt is Prompt.VICTIM:
        return f"{alien} attacks whom you choose. The odds are before any shots."
    attack = f"{alien} attacks {name(public, public.victim())}."
    if known.prompt is Prompt.REACT:
        return f"{attack} Does {player_name(public, known.seat)} play a card before the roll?"
    return f"{attack} Does {name(public, public.actor())} fire first?"


def _for_the_hive(known: Knowledge) -> str:
    public, turn = known.public, known.public.turn
    if known.prompt is Prompt.HIVE_ENTRY:
        return f"Choose the way in for {counted(drawn_card(public).blips, 'new blip')}"
    if known.prompt is Prompt.HIVE_BOARD:
        board, squares = board_name(public.map, turn.blip_board), counted(turn.blip_speed, "square")
        return f"The ringed blips on the {board} may move {squares}. {ORDERING}"
    alien = movers(public)[0]
    return f"The {figure_name(alien)} on {name_of(alien.square)} is next. {ORDERING}"

import random
import time

import pytest

from xenogym.language import Prompt
from xenogym.language.moves import Move

NAMES = [
    "Use Teleport",
    "Move to N08",
    "Move to O08",
    "Shoot the Alien on Q05, aim 1",
    "Shoot the Alien on Q05, aim 2",
    "Step north-east",
    "Unequip the smartgun",
    "Recycle medkit",
    "Rest",
    "Rest and draw 1",
    "End Vasquez's turn",
    "Fire at H07",
]
MOVES = [Move(100 + number, name) for number, name in enumerate(NAMES, 1)]
MOVES[1] = MOVES[1]._replace(notes="No nearer to a pod. You draw a sector card.")
MOVES[3] = MOVES[3]._replace(alias="fire at Q05, aim 1 (60%)")
PROMPT = Prompt("", [""], MOVES, MOVES)

UNDERSTOOD = {
    "Move to N08": 2,
    "  MOVE TO n8!! ": 2,
    "**Answer:** `Move to N08`.": 2,
    "### Answer\nMove to N08": 2,
    "Answer:\n\nMove to N08": 2,
    "- Move to N08": 2,
    "N08": 2,
    "2": 2,
    "2.": 2,
    "[2]": 2,
    "#2": 2,
    "\uff12": 2,
    "Option two": 2,
    "move 2": 2,
    "2. Move to N08": 2,
    "2) move to n08": 2,
    "Move to N08 (2)": 2,
    "2. Move to N08 - No nearer to a pod. You draw a sector card.": 2,
    "Answer: 2. Move to N08 - No nearer to a pod. You draw a sector card.": 2,
    "Answer: 2. It is the safest.": 2,
    "The answer is 2": 2,
    "The best move is Move to N08.": 2,
    "I'll go with option 2 because it is safe.": 2,
    "I will move to N08, since Move to O08 is risky.": 2,
    "I choose to move to N08 to get away.": 2,
    "Move to O08 is risky. So I'll move to N08.": 2,
    "I'll move to N08. That keeps me away from the aliens.": 2,
    "Move to N08\n\nIt is the safest place.": 2,
    "1. The aliens are near.\n2. The pod is north.\nMove to N08": 2,
    "Move to O08 - risky\nUse Teleport - wasteful\n\nMove to N08": 2,
    "Move to O08 is tempting.\nAnswer: Move to N08\nGood luck!": 2,
    "Answer: 3\nOn second thoughts, no.\nFinal answer: 2": 2,
    "<think>Answer: 3. Or Use Teleport?</think>\nMove to N08": 2,
    "Answer: 3, perhaps.</think>2": 2,
    "<answer>Move to N08</answer>": 2,
    "So \\boxed{2}": 2,
    "Move to N08<|im_end|>": 2,
    '{"reason": "Answer: 3 is bad", "move": "Move to N08"}': 2,
    '```json\n{\n  "action": 2\n}\n```': 2,
    '{"action": {"name": "Move to \\u004e08"}}': 2,
    "{'move': 'move to n08'}": 2,
    '"Move to N08"': 2,
    "mvoe to N08": 2,
    "use telport": 1,
    "teleport": 1,
    "shoot Q05 aim 2": 5,
    "Shoot alien on Q5, aim one": 4,
    "fire at Q05, aim 1 (60%)": 4,
    "step north east": 6,
    "rest": 9,
    "I choose to rest and draw 1.": 10,
    "End Vasquez\u2019s turn": 11,
    "end turn": 11,
}
AMBIGUOUS = [
    "Shoot the Alien on Q05",
    "Move to",
    "3. Move to N08",
    "2, 3",
    "2 3",
    "Move to N08, Move to O08",
    "Move to N08\nMove to O08",
    "1. Use Teleport\n2. Move to N08\n3. Move to O08",
    "Answer: 2\nAnswer: 3",
    '[{"move": 2}, {"move": 3}]',
    'I could say {"move": 3}.\nAnswer: 2',
    "Move to N08. No, wait: Move to O08 looks safer.",
]
UNREADABLE = [
    "",
    "...",
    "0",
    "13",
    "-2",
    "9" * 5000,
    "2 or 3",
    "Answer: 2 or 3",
    "Move to N09",
    "2. Move to N09",
    "Answer: 2. Move to N09",
    "Move to H07",
    "Move to N08 or Move to O08",
    "Move to N08, or else somewhere safe",
    "Move to N08? Hmm.",
    "Do not move to N08",
    "I won't use Teleport.",
    "Move to N08 is too risky.",
    "Shoot the Alien on Q05, aim 3",
    "Step north",
    "Equip the smartgun",
    "Use medkit",
    "1. The aliens are near.",
    "There are 2 aliens.",
    "<think>Move to N08",
    "<think>Move to N08</think>",
    "Answer: 2\nAnswer: fly away",
    "\x00\ud800",
]


@pytest.mark.parametrize("answer", UNDERSTOOD)
def test_an_answer_is_read_however_it_is_dressed(answer):
    assert PROMPT.read(answer) == (100 + UNDERSTOOD[answer], "")


@pytest.mark.parametrize("answer", AMBIGUOUS)
def test_an_answer_that_fits_several_moves_is_told_so(answer):
    action, problem = PROMPT.read(answer)
    assert action is None and problem.startswith("Your reply fits")


@pytest.mark.parametrize("answer", UNREADABLE, ids=lambda answer: ascii(answer[:40]))
def test_an_answer_that_chooses_no_legal_move_is_not_guessed_at(answer):
    action, problem = PROMPT.read(answer)
    assert action is None and problem.isprintable() and problem


def test_a_near_miss_is_told_the_nearest_names():
    assert 'Did you mean "Move to N08"' in PROMPT.read("Answer: Move to N09").problem


def test_an_amount_is_not_taken_for_a_place_in_the_list():
    moves = [Move(0, "Take 1"), Move(1, "Take 2"), Move(2, "Pass")]
    prompt = Prompt("", [""], moves, moves)
    assert [prompt.read(answer).action for answer in ("take 2", "take 3", "3")] == [1, None, 2]


@pytest.mark.parametrize(
    "piece",
    ["a", " ", "\n", "1. ", "{", '"move": "', "<think>", "Answer: ", "Rest, ", "I ", "`", "\ufdfa"],
    ids=ascii,
)
def test_a_huge_answer_is_dealt_with_at_once(piece):
    start = time.process_time()
    PROMPT.read(f"x{piece * (200_000 // len(piece))}x")
    assert time.process_time() - start < 1


def test_long_reasoning_is_read_up_to_a_stated_limit():
    assert PROMPT.read("Let me think. " * 10_000 + "\nAnswer: 2").action == 102
    assert "1,000,000 characters" in PROMPT.read("x" * 1_000_000 + "\nAnswer: 2").problem


PIECES = [*NAMES, "Answer:", "</think>", '"move":', '"', "\\", "\n", " ", ".", "2", "-", "(", "or"]


def test_any_answer_gives_a_legal_move_or_a_reason():
    rng = random.Random(0)
    for _ in range(500):
        action, problem = PROMPT.read("".join(rng.choices(PIECES, k=rng.randrange(8))))
        assert (action in range(101, 113)) != bool(problem)

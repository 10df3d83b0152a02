"""Finding the one move that a model's whole reply chooses, or saying why there is none."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from xenogym.envs.drawing.wording import listed
from xenogym.language.limits import clipped
from xenogym.language.moves import Move
from xenogym.language.phrases import LONGEST_PHRASE, Firmness, Meaning, Names, Reading

LONGEST_ANSWER = 1_000_000
MOST_STATEMENTS = 24  # Of a longer reply, only its first and its last few are weighed.
QUOTED_CHARS = 50

THOUGHT = r"(?:think|thinking|thought|reasoning)"
THOUGHT_START, THOUGHT_END = re.compile(f"<{THOUGHT}>", re.I), re.compile(f"</{THOUGHT}>", re.I)
LABEL = r"(?:answer|move|action|choice|decision)"
FIELD = re.compile(
    rf"""["'](final[ _])?(?:{LABEL}|name|number)["']\s{{0,9}}:\s{{0,9}}"""
    r"""("(?:[^"\\\n]|\\.){0,400}"|'[^'\n]{0,400}'|-?\d{1,9}(?![\d.]))""",
    re.I,
)
TAGGED = re.compile(
    rf"(?:<(final_)?{LABEL}>|\\boxed\{{(?:\\text\w{{0,2}}\{{)?)\s{{0,9}}([^<}}]{{1,400}})", re.I
)
LABELLED = re.compile(
    rf"(?:(?:^|[.!{{] )(?:[^\w\n]|\d){{0,6}}"
    r"(?:(?:my|the|best|chosen|next) ){0,2}|\b(?=final |answer))"
    rf"(final )?{LABEL}(?: is)? ?[:=]\s{{0,9}}([^\n]{{1,400}})",
    re.I | re.M,
)
DECORATION = re.compile(r"[*`]|<\|\w{1,20}\|>|</s>")
STATEMENT_END = re.compile(r"(?<=[^\d\s][.!?])\s+|(?<=\w\d[.!?])\s+(?=\D)|(?<= \d[.!?])\s+")


def read_answer(answer: str, names: Names) -> Reading:
    if len(answer) > LONGEST_ANSWER:
        return Reading(None, f"Your reply was longer than {LONGEST_ANSWER:,} characters.")
    spoken = THOUGHT_END.split(answer)[-1]
    spoken, *unfinished = THOUGHT_START.split(spoken, maxsplit=1)
    if not spoken.strip():
        why = "ended before its thinking did" if unfinished else "had no answer in it"
        return Reading(None, f"Your reply {why}.")
    if move := names.named(spoken):
        return Reading(move.action)
    text = DECORATION.sub("", re.sub(r"```\w*\n", "\n", spoken)).strip()
    marks = _marks(text)
    said, moves = _marked(marks, names) if marks else _unmarked(text, names)
    distinct = list(dict.fromkeys(moves))
    if len(distinct) == 1:
        return Reading(distinct[0].action)
    return Reading(None, _ambiguous(distinct) if distinct else _unknown(said, names))


def _marks(text: str) -> list[tuple[str, str]]:
    """What the reply calls its answer, each time after the word "final" if that was used.

    Each looser kind of mark is sought only after the stricter ones, and so not in JSON's strings.
    """
    marks, start = [], 0
    for pattern in (FIELD, TAGGED, LABELLED):
        for found in pattern.finditer(text, start):
            marks.append((found[1], found[2]))
            start = found.end()
    return marks


def _marked(marks: list[tuple[str, str]], names: Names) -> tuple[str, Sequence[Move]]:
    """The last mark must name a move, and the others no other, unless the last is called final."""
    is_final = bool(marks[-1][0])
    texts = [_unquoted(text) for _, text in marks[-1 if is_final else -MOST_STATEMENTS :]]
    *earlier, last = (_marked_moves(text, names) for text in texts)
    rivals = [moves[0] for moves in earlier if len(moves) == 1]
    return texts[-1], last and [*rivals, *last]


def _marked_moves(text: str, names: Names) -> Sequence[Move]:
    return names.meaning(text, is_marked=True).moves or _unmarked(text, names)[1]


def _unquoted(text: str) -> str:
    if text.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(text))
    return text.strip()


def _unmarked(text: str, names: Names) -> tuple[str, Sequence[Move]]:
    """A reply may end with its move, or begin with it and go on to name no other."""
    statements = _statements(text, names)
    if not statements:
        return text, []
    meanings = [Meaning() if one.endswith("?") else names.meaning(one) for one in statements]
    first, last = meanings[0], meanings[-1]
    rivals = [meaning for meaning in meanings[:-1] if len(meaning.moves) == 1]
    if last.moves:
        firm = [rival.moves[0] for rival in rivals if rival.firmness >= last.firmness]
        return statements[-1], [*firm, *last.moves]
    chosen = [rival for rival in rivals if rival.firmness is Firmness.CHOSEN]
    if not first.moves and not chosen:
        return statements[-1], []
    start = meanings.index(chosen[0]) if chosen else 0
    later = names.mentioned(" ".join(one[:LONGEST_PHRASE] for one in statements[start + 1 :]))
    others = [meaning.moves[0] for meaning in meanings[start:] if len(meaning.moves) == 1]
    return statements[start], [*meanings[start].moves, *others, *later]


def _statements(text: str, names: Names) -> list[str]:
    lines = _ends([line.strip() for line in text.splitlines() if line.strip()])
    statements: list[str] = []
    for line in lines:
        statements += [line] if _is_one_entry(line, names) else STATEMENT_END.split(line)
    return _ends([one for one in statements if any(map(str.isalnum, one[:LONGEST_PHRASE]))])


def _is_one_entry(line: str, names: Names) -> bool:
    """Whether a line is copied from the list of moves, whose names and notes have full stops."""
    name, _, notes = line.partition(" - ")
    move = names.named(name) or names.named(name.partition(" ")[2])
    return move is not None and move.notes.startswith(notes)


def _ends(parts: list[str]) -> list[str]:
    return parts if len(parts) <= MOST_STATEMENTS else [parts[0], *parts[1 - MOST_STATEMENTS :]]


def _ambiguous(moves: Sequence[Move]) -> str:
    examples = listed(_quoted(move.name) for move in moves[:2])
    return f"Your reply fits {len(moves)} moves{', such as' if moves[2:] else ':'} {examples}."


def _unknown(said: str, names: Names) -> str:
    nearest = listed(map(_quoted, names.nearest(said)), "or")
    hint = f" Did you mean {nearest}?" if nearest else ""
    return f"{_quoted(said)} is not one of the legal moves.{hint}"


def _quoted(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_PHRASE])
    return f'"{clipped(" ".join(printable.split()), QUOTED_CHARS)}"'

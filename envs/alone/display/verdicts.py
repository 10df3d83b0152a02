"""What each seat must do to win, and why it has won, drawn or lost. A spectator's seat is None."""

from xenogym.envs.alone.display.card_words import room_name, title
from xenogym.envs.alone.model.components import BLUE, BLUE_EPILOGUE, GREEN, HERO_SEAT, RED
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules import ending
from xenogym.envs.alone.rules.public import Outcome, Public
from xenogym.envs.drawing.wording import capital, counted, listed

WON = "mission_won"
# Each cause as it is told to the Hero, to Evil and to a spectator
CAUSES = {
    WON: (
        "You finished the final mission in round {}",
        "You could not stop the Hero, who finished the final mission in round {}",
        "The Hero finished the final mission in round {}",
    ),
    "out_of_time": (
        "You ran out of time: round {} ended before you had finished the final mission",
        "You kept the Hero from finishing the final mission until round {} was over",
        "Round {} ended before the Hero had finished the final mission",
    ),
    "attacked": (
        "A creature's attack took the last of your life and self-control in round {}",
        "Your creature's attack took the last of the Hero's life and self-control in round {}",
        "A creature's attack took the last of the Hero's life and self-control in round {}",
    ),
    "terrified": (
        "A fright took the last of your life and self-control in round {}",
        "Fear of your creature took the last of the Hero's life and self-control in round {}",
        "A fright took the last of the Hero's life and self-control in round {}",
    ),
    "worn_down": (
        "A card or a mission took the last of your life and self-control in round {}",
        "You wore the Hero down: a card or a mission took all that he had left in round {}",
        "A card or a mission took the last of the Hero's life and self-control in round {}",
    ),
}


def _voice(seat: int | None) -> int:
    return 2 if seat is None else int(seat != HERO_SEAT)


def goal(public: Public, seat: int | None) -> str:
    variant, task = public.variant, _task(public)
    last = variant.numbers.last_round
    text = (
        f"{task}, by the end of round {last}.",
        f"bring the Hero's life and self-control to 0, or keep him from finishing in "
        f"{_room(public, RED)} for {counted(last, 'round')}.",
        f"the Hero must {task}, by the end of round {last}.",
    )[_voice(seat)]
    if not variant.is_campaign():
        return capital(text)
    number = min(len(public.outcomes) + 1, len(variant.chapters))
    aim = (
        "Bring most of your characters to",
        "Keep most of the Hero's characters below",
        "Most of the Hero's characters need",
    )[_voice(seat)]
    scenario = f"scenario {number} of {len(variant.chapters)}"
    return f"{aim} {BLUE_EPILOGUE} mission points: in {scenario}, {text}"


def _room(public: Public, colour: int) -> str:
    return room_name(public.progress.rooms[colour])


def _task(public: Public) -> str:
    progress, mission = public.progress, public.mission(RED)
    first = [_room(public, one) for one in public.chapter().required if not progress.is_done(one)]
    if first or not progress.final_started:
        rooms = listed(first) or f"{_room(public, BLUE)} or {_room(public, GREEN)}"
        return f"find {rooms} and Interact there, then finish in {_room(public, RED)}"
    boss = "kill the boss and " * (mission.needs_boss_dead and progress.boss_alive)
    left = mission.work - progress.work
    times = f" {left} times" * (left > 1)
    alone = " with no creature there" * mission.needs_empty_room
    return f"{boss}Interact{times} in {_room(public, RED)}{alone}"


def how_it_ended(outcome: Outcome, seat: int | None) -> str:
    text = CAUSES[outcome.cause][_voice(seat)].format(outcome.rounds)
    spare = f", with {outcome.health} life and self-control left" * (outcome.cause == WON)
    return f"{text}{spare}."


def headline(outcome: Outcome, seat: int | None, scenario: str) -> str:
    is_won = outcome.cause == WON
    if seat is None:
        return f"{'The Hero' if is_won else 'Evil'} won {scenario}"
    return f"You {'won' if is_won == (seat == HERO_SEAT) else 'lost'} {scenario}"


def points_scored(variant: Variant, outcomes: tuple[Outcome, ...]) -> str:
    """What the last of these scenarios of a campaign adds to its character's score."""
    last = outcomes[-1]
    total = sum(outcome.points for outcome in outcomes if outcome.character == last.character)
    name = title(variant.characters[last.character].name)
    return (
        f"The {name} scores {counted(last.points, 'mission point')}, and has {total} in all. "
        f"The blue epilogue takes {BLUE_EPILOGUE}."
    )


def reason(public: Public, seat: int | None) -> str:
    if not public.variant.is_campaign():
        return how_it_ended(public.outcomes[0], seat)
    blue, everyone = ending.blue_epilogues(public), len(ending.points(public))
    share = (
        "more than" if 2 * blue > everyone else "exactly" if 2 * blue == everyone else "less than"
    )
    who = (
        f"You brought {blue} of your {everyone} characters to",
        f"You let {blue} of the Hero's {everyone} characters reach",
        f"{blue} of the Hero's {everyone} characters reached",
    )[_voice(seat)]
    return f"{who} the {BLUE_EPILOGUE} mission points of the blue epilogue: {share} half of them."


def score(public: Public) -> dict[str, str]:
    variant, hero, progress = public.variant, public.hero, public.progress
    if variant.is_campaign():
        won = sum(outcome.cause == WON for outcome in public.outcomes)
        figures = {"Scenarios won by the Hero": f"{won} of {len(public.outcomes)}"}
        for character, points in ending.points(public).items():
            figures[f"The {title(variant.characters[character].name)}'s points"] = str(points)
        return figures
    done = [public.mission(one).title for one in (BLUE, GREEN, RED) if progress.is_done(one)]
    return {
        "Round reached": f"{progress.round} of {variant.numbers.last_round}",
        "Missions done": listed(done) or "None",
        "The Hero's life": str(hero.life),
        "The Hero's self-control": str(hero.self_control),
    }

"""The rules of one scenario with its options. The table's cards quote the same paragraphs."""

from xenogym.envs.alone.display.card_words import title
from xenogym.envs.alone.display.effect_words import dice, kind_name, mission_rules
from xenogym.envs.alone.display.primer import PRIMER
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.cards import Difficulty
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.drawing.wording import counted, listed

ABILITY_RULES = (
    "1 time in 3, a fright costs 1 self-control less",
    "1 more adrenaline each round",
    "a Search finds 1 more item",
    "he rerolls one miss in each Fight",
    "each attacker must reroll one hit",
)
DICE = (
    "A die shows a hit, a partial or a miss, each 1 time in 3. The Hero's partials hit if his "
    "target is in the light. A creature's partials hit if the Hero stands on danger."
)
TRACKS = (
    f"The Hero starts with {printed.TRACK} life and {printed.TRACK} self-control. What one track "
    "cannot lose comes off the other, and he is dead when both are at 0."
)
DANGER = (
    "While the Hero stands on a danger token, creatures' partials hit, Evil's face-up cards add "
    'their "with danger" effect, and he cannot Search. Exploring a sector clears its token.'
)
NOISE = (
    "The Hero hears a noise whenever a creature enters a hidden sector. It comes from the first "
    "step of the shortest way there."
)
ATTACKS = (
    "Meeting a creature that was hidden costs the Hero its fear in self-control. Those in his "
    "sector attack as his turn ends, and make an opportunity attack before he can Move, Search or "
    "Interact. Each hit costs 1 life."
)
CAMPAIGN = (
    "A blue or a green mission scores 1 mission point for the character, and a final one 2. A "
    f"character with {printed.BLUE_EPILOGUE} earns the blue epilogue. The Hero wins if more than "
    "half of them do, and draws if half do. Nothing else carries over, and after a death the "
    "campaign goes on."
)
NO_NOTES = (
    "The Hero keeps no notes: his map shows only the sectors that are revealed now, and his log "
    "only this turn and the last."
)


def briefing(variant: Variant, is_hero: bool) -> dict[str, str]:
    rules = {
        "The goal": _goal(variant, is_hero),
        "The campaign": CAMPAIGN * variant.is_campaign(),
        "At the table": _controls(variant, is_hero),
        **_missions(variant),
        "The dark": _dark(variant),
        "The Hero's turn": _turn(variant),
        "Adrenaline": adrenaline(variant.numbers.recover_points, printed.ADRENALINE),
        "Life and self-control": TRACKS,
        "Dice": DICE,
        "Creatures": f"{ATTACKS} {_wounds(variant)}",
        "Danger": DANGER,
        "Evil's cards": reactions(variant),
        "Evil's team": _team(variant),
        "The end of a round": round_end(variant),
        "Nightmare mode": nightmare(variant),
        "Experience": _experience(),
    }
    return {heading: text for heading, text in rules.items() if text}


def _goal(variant: Variant, is_hero: bool) -> str:
    start = f"In each of {len(variant.chapters)} scenarios, " if variant.is_campaign() else ""
    last = variant.numbers.last_round
    if is_hero:
        return (
            f"{start}{'you' if start else 'You'} are lost in a dark station. Find the room of the "
            "blue or the green mission and Interact there. That starts the red, final mission: "
            f"finish it by the end of round {last}, before life and self-control both reach 0."
        )
    return (
        f"{start}{'you' if start else 'You'} see the whole station, and the Hero does not. Bring "
        f"both his life and his self-control to 0, or hold him off until round {last} ends. He "
        "needs the blue or the green mission, and then the red one."
    )


def _controls(variant: Variant, is_hero: bool) -> str:
    if is_hero:
        walk = "" if variant.forgetful else " (a far one to walk until something happens)"
        return (
            f"Click a sector to move{walk}, a creature to fight it, and an item to use it. Point "
            "at anything to read it."
        )
    set_up = (
        "Your set-up is made by lot."
        if variant.random_setup
        else "First you choose his start, your first creatures and the danger, or have that done."
    )
    return (
        f"{set_up} When you may react, click a card to play it, or an outlined sector to send a "
        "creature there for your least useful card. Point at anything to read it."
    )


def _missions(variant: Variant) -> dict[str, str]:
    chapter = variant.chapters[0]
    rules = {
        "Missions": "A blue mission hinders the Hero until it is done, and a green one rewards him."
    }
    if variant.is_campaign():
        return rules
    if chapter.required:
        colours = listed([printed.COLOURS[colour] for colour in chapter.required])
        rules["Missions"] += f" Here the final one cannot be finished without the {colours} one."
    rules["Missions"] += f" {final_reward(variant.difficulties[chapter.difficulty])}"
    for colour, room in enumerate(chapter.rooms):
        mission = variant.missions[colour][room]
        heading = f"{title(printed.COLOURS[colour])} mission: {mission.title}"
        rules[heading] = " ".join(mission_rules(variant, mission))
    return rules


def final_reward(difficulty: Difficulty) -> str:
    tracks = "each track" if difficulty.recovers_both else "life or self-control"
    gains = {
        f"the Hero recovers {difficulty.recovery} of {tracks}": difficulty.recovery,
        f"nightmare mode is put off by {counted(difficulty.extra_rounds, 'round')}": (
            difficulty.extra_rounds
        ),
    }
    reward = listed([gain for gain, number in gains.items() if number]) or "he gets no reward"
    return f"As the final mission starts, {reward}."


def _dark(variant: Variant) -> str:
    light = "Every circuit starts lit." if variant.lights_on else "All of it starts dark."
    return f"{PRIMER.rules['The dark']} {light} {NO_NOTES * variant.forgetful}".strip()


def _turn(variant: Variant) -> str:
    return (
        f"A round has {printed.TURNS} turns, each of one action: Move one sector; Explore, to see "
        f"{counted(variant.numbers.explore_range, 'sector')} ahead; Locate, to learn how many "
        "steps away two mission rooms are; Search for items; Fight; or Interact with a switch box "
        "or a mission. Once a turn he may also use an item."
    )


def adrenaline(points: int, full: int) -> str:
    return (
        f"The Hero has {full} a round, and loses what he does not use. As a turn starts he may "
        f"spend 1, to recover {points} life or self-control, or for bullet time: a second action."
    )


def _wounds(variant: Variant) -> str:
    numbers = variant.numbers
    return (
        f"A creature dies of {counted(numbers.wounds_to_kill, 'wound')}, one for each of his hits. "
        f"Unarmed he rolls {dice(numbers.unarmed_dice)}. Light weakens most creatures."
    )


def reactions(variant: Variant) -> str:
    numbers = variant.numbers
    when = "as his turn ends" if variant.old.face_down_only_at_turn_end else "at any such moment"
    return (
        "Evil has no turn, but reacts before each of the Hero's actions and as his turn ends. A "
        f"card goes face up for its text, at its own moment. Any card may go face down {when}, to "
        f"move or spawn one creature, up to {numbers.creatures_a_floor} a floor. A round has "
        f"{counted(numbers.reaction_slots, 'slot')}: a turn's first card fills 1, and its second "
        "and last fills 2."
    )


def _team(variant: Variant) -> str:
    return (
        f"{variant.evil_seats} players share Evil's side and its slots, each with a secret hand of "
        f"{variant.hand_size}. The leader is asked first, and the lead passes on each round."
    ) * (variant.evil_seats > 1)


def round_end(variant: Variant) -> str:
    return (
        "As a round ends, open missions take their toll, blocked doors open, and all that is out "
        "of the Hero's sight is hidden again. Evil places 1 danger token, and 1 more for each free "
        f"slot, up to {variant.numbers.danger_a_round}. Then it refills its hand."
    )


def nightmare(variant: Variant) -> str:
    rounds = variant.rounds_left
    when = f"After {counted(rounds, 'round')}" if rounds else "From the start"
    return f"{when}, creatures use their nightmare figures, which are on their cards."


def _experience() -> str:
    abilities = [
        f"{kind_name(kind)}s give {name} ({rule})"
        for kind, (name, rule) in enumerate(zip(printed.ABILITIES, ABILITY_RULES))
    ]
    return f"{printed.MASTERY} kills of a kind unlock an ability. {listed(abilities)}."

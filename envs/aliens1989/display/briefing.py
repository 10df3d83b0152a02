"""The goal and the rules of one scenario with its options, for one side."""

from xenogym.envs.aliens1989.display import rule_text
from xenogym.envs.aliens1989.display.option_rules import option_rules
from xenogym.envs.aliens1989.display.phrases import THE_DIE, prose
from xenogym.envs.aliens1989.display.primer import PRIMER
from xenogym.envs.aliens1989.model.components import LAST_TURN, Control, Creature, Mission
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules import fog
from xenogym.envs.aliens1989.rules.arrivals import charted
from xenogym.envs.aliens1989.rules.ending import NEEDS
from xenogym.envs.aliens1989.rules.missions.drop_ship import DRAWING
from xenogym.envs.drawing.wording import capital, counted, listed

AIMS = {
    Mission.REACTOR: "reach the exit",
    Mission.OPERATIONS: "cut the Door and leave by the ducts",
    Mission.DROP_SHIP: "kill the Alien with a pistol before it gets both of the crew",
    Mission.RESCUE: "step next to Newt, then take the Elevator up with her",
    Mission.ASSAULT: "free the captives, then take the Elevator up",
    Mission.HUNT: "find and kill the Queen, then take the Elevator up",
}
DROP_SHIP = (
    f"The Alien falls on Spunkmeyer, who must drive it off in melee, spend {DRAWING} Actions on "
    "drawing his pistol, and shoot it. If he falls, it goes for Ferro, who has her pistol out if "
    "he lasted long enough to warn her. Nobody can walk, and the Alien has nothing to choose."
)
MOVIE = (
    "The survivors of the Reactor Room go on to Operations, where the others join them. Between "
    "battles the wounded heal, and the incapacitated get up wounded."
)
COMPLETE_MOVIE = (
    "After the Reactor Room comes the Drop Ship. If it crashes, the squad must flee Operations, "
    "and Ripley may then go back for Newt if she was carried off. If it is saved, the squad may "
    "go back for those who were carried off, hunt the Queen, or leave. Captives who are left "
    "through another battle are doomed."
)


def goal(variant: Variant, is_alien: bool, mission: Mission) -> str:
    if variant.campaign:
        queen = ", or kill the Queen" * variant.branching
        if is_alien:
            alive = ", and keep the Queen alive" * variant.branching
            return f"Leave survivors worth no more than {variant.film_points} points{alive}."
        needed = variant.film_points + 1
        return f"End with survivors worth {needed} points{queen}; for now, {AIMS[mission]}."
    if variant.petty:
        return (
            "Kill all you can, though the squad wins whatever happens."
            if is_alien
            else ("Get the Marines to the exit, though the squad wins whatever happens.")
        )
    if mission not in NEEDS:
        return _aliens_quest(mission) if is_alien else f"{capital(AIMS[mission])}."
    return _headcount(variant, is_alien, mission)


def _aliens_quest(mission: Mission) -> str:
    if mission is Mission.DROP_SHIP:
        return "Bring down both of the crew before they shoot the Alien."
    return "Keep the Queen alive; if she dies, killing every Marine still draws."


def _headcount(variant: Variant, is_alien: bool, mission: Mission) -> str:
    win, draw = NEEDS[mission]
    if is_alien:
        deed = f"outlast turn {variant.last_stand_turns}" if variant.last_stand else "get out"
        most = f"fewer than {draw}" if draw > 1 else "nobody"
        return f"Let {most} {deed}; with fewer than {win} you still draw."
    if variant.last_stand:
        return f"Keep {win} alive to the end of turn {variant.last_stand_turns} ({draw} is a draw)."
    if mission is Mission.REACTOR:
        return f"Get {win} of the {len(variant.cards)} Marines to the exit ({draw} is a draw)."
    return f"{capital(AIMS[mission])}: {win} survivors win ({draw} is a draw)."


def briefing(variant: Variant, is_alien: bool) -> dict[str, str]:
    rules = {"The goal": _goal(variant, is_alien)}
    if variant.campaign:
        rules["The campaign"] = COMPLETE_MOVIE if variant.branching else MOVIE
    if variant.missions == [Mission.DROP_SHIP]:
        rules |= {"The Drop Ship": DROP_SHIP, **_combat(variant)}
    else:
        rules |= {"A turn": _turn(variant), "Your moves": _moves(variant, is_alien)}
        for part in range(len(variant.missions)):
            rules |= _mission(variant, part)
        rules |= _combat(variant) | {"Wounds": PRIMER.rules["Wounds"]} | _extras(variant)
    return rules | dict(option_rules(variant))


def _goal(variant: Variant, is_alien: bool) -> str:
    missions = variant.missions
    points = [f"{card.name} {card.points}" for card in variant.cards]
    has_captives = missions == [Mission.ASSAULT] or (
        missions == [Mission.RESCUE] and not variant.old.abandoning_newt_draws
    )
    is_timed = not (variant.last_stand or variant.petty or missions == [Mission.DROP_SHIP])
    return prose(
        goal(variant, is_alien, missions[0]),
        f"The points are: {listed(points)}." * variant.campaign,
        "The Marines lose if they leave without reaching the cocoons." * has_captives,
        "If the Queen dies but nobody gets out, it is a draw."
        * (missions == [Mission.HUNT] and not is_alien),
        f"The Marines lose a battle that outlasts turn {LAST_TURN}." * is_timed,
    )


def _turn(variant: Variant) -> str:
    return (
        f"The Aliens move up to {variant.alien_actions} squares, new ones appear, and they attack. "
        "Then each Marine in a fixed order spends his Actions, usually 2, on steps, aim or melee. "
        "He may pass through a friend's square, but not stop there."
    )


def _moves(variant: Variant, is_alien: bool) -> str:
    if not is_alien:
        return (
            "The ringed Marine acts. Click an outlined square to walk there, or an Alien to choose "
            "an attack on it. Point at anything first to see its chance and its risk."
        )
    if variant.control is Control.TOURNAMENT:
        return (
            "The rules send each Alien at the nearest Marine, and you choose only among the "
            "squares that bring it equally near. Click one of them. The Queen moves as you like."
        )
    return (
        "Click where the ringed Alien ends its move, or the Marine whom it attacks. Click the "
        "Alien itself to take single steps. You also pick one of two squares for each Alien that "
        "drops. Stay out of sight on the way, and go for those whom nobody can help."
    )


def _combat(variant: Variant) -> dict[str, str]:
    return {
        "Shooting": prose(
            THE_DIE,
            "A shot hits on its number or less, which is higher at short range and with more "
            f"Actions of aim. It is {variant.wounded_penalty} lower for the wounded, and "
            f"{variant.shared_square_penalty} lower into a Marine's square.",
            rule_text.FLAME * (variant.missions != [Mission.DROP_SHIP]),
        ),
        "Melee": "A blow at an adjacent Alien lands on the Marine's Melee or less. The Alien lets "
        "go of its victim, is pushed away, and misses its next move.",
        "Aliens": prose(
            rule_text.creature(variant, Creature.ALIEN),
            "A grabbed Marine is carried off next turn, unless a friend frees him.",
        ),
    }


def _extras(variant: Variant) -> dict[str, str]:
    optional, rules = variant.optional, {}
    launches = variant.launchers and variant.missions != [Mission.REACTOR]
    if launches or variant.hand_grenades or optional.thrown_grenades or optional.last_grenade:
        launching = "Outside the Reactor Room, a rifle launches a grenade for 1 Action." * launches
        rules["Grenades"] = prose(launching, rule_text.grenades(variant))
    if variant.fog:
        hive = f"The Aliens know only the Marines in sight or within {fog.SCENT_RANGE} squares."
        rules["Fog of war"] = prose(rule_text.FOG, hive * (variant.control is Control.HIVE))
    return rules


def _mission(variant: Variant, part: int) -> dict[str, str]:
    mission = variant.missions[part]
    if mission is Mission.DROP_SHIP:
        return {"The Drop Ship": DROP_SHIP}
    if variant.maps[part].is_lair:
        return _lair(variant, mission)
    most = f"They appear on the dots, up to {counted(variant.most_aliens, 'Alien')} at once."
    rules = {variant.maps[part].name: prose(_arrivals(variant, part), most)}
    if mission is Mission.OPERATIONS and not variant.last_stand:
        newt = (
            "Until it opens, the rules walk Newt and Ripley towards it, unless they are attacked."
        )
        rules["The Door"] = prose(rule_text.door(variant), newt)
        rules["The ducts"] = prose(rule_text.DUCTS, rule_text.COMPASS)
    return rules


def _arrivals(variant: Variant, part: int) -> str:
    """The Reactor Room's chart repeats, and that of Operations runs out."""
    repeats = variant.maps[part].is_reactor
    last = 12 if repeats else max(variant.operations_chart, default=1)
    counts = [str(len(charted(variant, part, turn))) for turn in range(1, last + 1)]
    later = "They go on coming like that for as long as the battle lasts." * repeats
    return prose(
        f"On the first {counted(last, 'turn')}, the new Aliens number {listed(counts)}.", later
    )


def _lair(variant: Variant, mission: Mission) -> dict[str, str]:
    rules = {
        "The lair": prose(
            rule_text.rooms(variant), "Zoom gives a closer view, which follows play."
        ),
        "The Elevator": rule_text.ELEVATOR,
    }
    if mission is not Mission.HUNT:
        rules["Newt" if mission is Mission.RESCUE else "Cocoons"] = rule_text.cocoons(mission)
    if mission is not Mission.RESCUE:
        rules |= {
            "The reactor": rule_text.reactor_rules(variant),
            "Waves": rule_text.waves(variant),
        }
    return rules | {
        "Facehuggers": rule_text.creature(variant, Creature.FACEHUGGER),
        "The Queen": prose(rule_text.creature(variant, Creature.QUEEN), rule_text.ASLEEP),
    }

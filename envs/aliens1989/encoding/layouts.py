"""The pieces of the context and of the action features, which the duel shares."""

from typing import Final

from xenogym.envs.aliens1989.model.components import LAST_TURN, MOST_SENTRY_GUNS, SWITCHES, WEAPONS
from xenogym.envs.aliens1989.model.lair_plan import ROOMS
from xenogym.envs.core.engine.layout import Layout

WEAPON_NAMES: Final = [weapon.value for weapon in WEAPONS]
TACTIC_NAMES: Final = ["charge", "attack", "melee"]

CONTEXT: Final = Layout()
IS_ALIEN: Final = CONTEXT.add("is_alien", "You play the Aliens.")
MAP: Final = CONTEXT.add(
    "map",
    "Where the battle is fought. The Expansion's maps set none of these.",
    columns=("reactor_room", "operations", "last_stand", "duel"),
)
PROMPT: Final = CONTEXT.add(
    "decision",
    "What you are asked.",
    columns=("order", "start", "act", "push", "which_alien", "alien_step", "drop"),
)
TURN: Final = CONTEXT.add("turn", "The turn of this battle.", high=50)
ACTIONS_LEFT: Final = CONTEXT.add(
    "actions_left", "The Actions left to the piece that is acting.", high=4
)
WEAPON: Final = CONTEXT.add("weapon", "The acting Marine's weapon.", columns=WEAPON_NAMES)
ROLE: Final = CONTEXT.add(
    "role",
    "Facts about the acting Marine.",
    columns=("wounded", "in_combat", "carrying", "newt", "has_torch"),
)
MELEE: Final = CONTEXT.add("melee", "The acting Marine's Melee.", high=3)
TO_ACT: Final = CONTEXT.add(
    "to_act", "The Marines who will act after him this turn.", high=12, derived=True
)
SQUAD: Final = CONTEXT.add(
    "squad",
    "How many Marines are in each condition.",
    high=13,
    columns=("healthy", "wounded", "incapacitated", "in_combat", "grabbed", "out", "dead"),
    derived=True,
)
TO_EXIT: Final = CONTEXT.add(
    "to_exit",
    "The steps to the exit for the Marines nearest to it and farthest from it.",
    high=64,
    columns=("nearest", "farthest"),
    derived=True,
)
ALIENS: Final = CONTEXT.add(
    "aliens",
    "How many Aliens you know of, how many of them can reach a Marine, and the blips.",
    high=21,
    columns=("known", "in_reach", "blips"),
    derived=True,
)
READY: Final = CONTEXT.add(
    "ready", "Aliens free to attack a Marine at their next move.", high=8, derived=True
)
FORMATION: Final = CONTEXT.add_fraction(
    "formation",
    "The squad's mean steps to the exit, over 48, and its widest gap, over 24.",
    columns=("mean_steps", "widest_gap"),
    derived=True,
)
AMBUSHED: Final = CONTEXT.add_fraction(
    "ambushed", "Aliens due to appear on or beside the Marines.", derived=True
)
LYING: Final = CONTEXT.add("lying", "Marines waiting to be picked up.", high=4, derived=True)
NEXT_DROP: Final = CONTEXT.add("next_drop", "Aliens that the chart brings next turn.", high=8)
DOOR: Final = CONTEXT.add(
    "door", "The Door of Operations.", columns=("sealed", "open", "shut", "broken")
)
TIMERS: Final = CONTEXT.add(
    "timers",
    "The turns until each of these happens.",
    high=15,
    columns=("door_opens", "door_breaks", "gold_enters", "steps_resume"),
)
DUCTS: Final = CONTEXT.add(
    "ducts", "How the way through the ducts stands.", columns=("found", "newt_active", "way_lost")
)
OPTIONS: Final = CONTEXT.add(
    "options",
    "Which of these the game is played with.",
    columns=("tournament", "hive", "fog", "campaign"),
)
BONUS_BUGS: Final = CONTEXT.add("bonus_bugs", "The option of that name.", high=2)
DUEL: Final = CONTEXT.add(
    "duel",
    "How the duel stands.",
    columns=("wounded", "airlock_open", "queen_stunned", "off_balance", "about_to_be_struck"),
)
DUEL_PLACES: Final = CONTEXT.add(
    "duel_places",
    "Ripley's distance from each.",
    high=7,
    columns=("airlock", "queen"),
    derived=True,
)
DUEL_PENALTY: Final = CONTEXT.add("duel_penalty", "What is added to Ripley's combat rolls.", high=9)
DUEL_MANOEUVRE: Final = CONTEXT.add(
    "duel_manoeuvre",
    "Ripley's manoeuvre, while the Queen picks her square.",
    columns=("sweep", "defend", "move"),
)
DUEL_TACTIC: Final = CONTEXT.add(
    "duel_tactic", "The Queen's secret tactic, if you play her.", columns=TACTIC_NAMES
)

FEATURES: Final = Layout()
ENDS: Final = FEATURES.add("ends", "It ends the activation or the move, or declines.")
STEPS: Final = FEATURES.add("steps", "It is a step, a push or a retreat.")
FIGHTS: Final = FEATURES.add(
    "fights",
    "The kind of attack that it is. A thrown grenade counts as launched.",
    columns=("melee", "shot", "launcher", "hand_grenade"),
)
CHORE: Final = FEATURES.add(
    "chore", "It is one of the two actions that are free.", columns=("cut_door", "hand_over_body")
)
PICKS: Final = FEATURES.add("picks", "It picks a Marine, a square or an Alien.")
SPENDS: Final = FEATURES.add("spends", "The Actions that it takes.", high=3)
CHANCE: Final = FEATURES.add_fraction("chance", "Its chance to kill or to Stun.")
KILLS: Final = FEATURES.add("kills", "The Aliens that it would kill.", high=4)
TARGET: Final = FEATURES.add(
    "target", "What the target is doing.", columns=("grabbing", "in_combat", "stunned")
)
GAP: Final = FEATURES.add(
    "gap", "Actions between that Alien, or square, and a free Marine.", high=12
)
WORTH: Final = FEATURES.add_fraction(
    "worth", "Lives that it is expected to save, or for Aliens to take."
)
RISK: Final = FEATURES.add_fraction(
    "risk", "Lives that its acid, flame or blast is expected to cost."
)
PROGRESS: Final = FEATURES.add_fraction(
    "progress", "0.5, plus a quarter of the steps that it gains towards the goal."
)
ESCAPES: Final = FEATURES.add("escapes", "It leaves the map.")
CROWDED: Final = FEATURES.add("crowded", "The square holds another Marine.")
THREATS: Final = FEATURES.add("threats", "Aliens that could reach only this square.", high=3)
SPLASHES: Final = FEATURES.add("splashes", "Aliens whose acid would reach the square.", high=3)
AMBUSH: Final = FEATURES.add_fraction(
    "ambush", "Four times the Aliens due to appear on or beside it."
)
AMBUSH_AHEAD: Final = FEATURES.add_fraction(
    "ambush_ahead",
    "The least `ambush` among the squares still in reach that gain so many steps.",
    columns=("gain_0", "gain_1", "gain_2"),
)
LEAD: Final = FEATURES.add("lead", "Steps by which it is ahead of the last Marine.", high=12)
LAG: Final = FEATURES.add("lag", "Steps by which it is behind the middle of the squad.", high=8)
APART: Final = FEATURES.add_fraction(
    "apart", "A tenth of the square's distance from the middle of the squad."
)
BODY: Final = FEATURES.add(
    "body", "6, less the steps from the square to a Marine who could be picked up.", high=6
)
NEXT_SHOT: Final = FEATURES.add_fraction("next_shot", "The worth of the best shot left from there.")
EXPOSURE: Final = FEATURES.add_fraction(
    "exposure", "A quarter of the hits that an Alien there expects."
)
BESIDE: Final = FEATURES.add("beside", "Marines next to the square.", high=4)
LEAST_GAP: Final = FEATURES.add(
    "least_gap", "The least gap that the Alien can still reach.", high=12
)
COVER: Final = FEATURES.add_fraction("cover", "The least exposure within one move of a Marine.")
HIDING: Final = FEATURES.add(
    "hiding", "The least gap among the squares in reach where no Marine could shoot.", high=12
)
RESCUE: Final = FEATURES.add_fraction("rescue", "The least exposure of an attack still in reach.")
PACK: Final = FEATURES.add("pack", "Other Aliens within 3 squares.", high=4)
AHEAD: Final = FEATURES.add_fraction(
    "ahead", "0.5 plus its lead over the first Marine towards the exit, over 32."
)
SPEED: Final = FEATURES.add("speed", "The Actions of the Marine picked.", high=3)
FIREPOWER: Final = FEATURES.add_fraction(
    "firepower", "The picked Marine's chance to kill at range 3 with full aim."
)
MANOEUVRE: Final = FEATURES.add(
    "manoeuvre", "Ripley's manoeuvre in the duel.", columns=("sweep", "defend", "open")
)
TACTIC: Final = FEATURES.add("tactic", "The Queen's tactic in the duel.", columns=TACTIC_NAMES)
TO_AIRLOCK: Final = FEATURES.add("to_airlock", "Ripley's steps to the Airlock after it.", high=7)
CAN_RETREAT: Final = FEATURES.add("can_retreat", "Ripley would have room to retreat.")
TASK: Final = FEATURES.add(
    "task",
    "The kind of task that it is.",
    columns=(
        "aim",
        "rearm",
        "cock_or_check",
        "grenade",
        "light_fire",
        "door",
        "help",
        "leave",
        "run",
        "seek_ammo",
    ),
)
CREATURE: Final = FEATURES.add(
    "creature",
    "Facts about the target, or about the Alien that is moving.",
    columns=("facehugger", "queen", "asleep"),
)
LAIR: Final = FEATURES.add(
    "lair", "Which way the squad is going in the lair.", columns=("inward", "homeward")
)
LAIR_SQUARE: Final = FEATURES.add(
    "lair_square",
    "Where in the lair the square is.",
    columns=("unentered_room", "queens_reach", "elevator"),
)

# Version 1 of the observation adds the pieces below.
CONTEXT_V1: Final = CONTEXT.next_version()
QUESTION: Final = CONTEXT_V1.add(
    "question",
    "What you are asked, if `decision` does not say. There, an area counts as a start.",
    columns=("weapon", "bearer", "plan", "area", "burst", "second_target", "comrade"),
)
BATTLE: Final = CONTEXT_V1.add(
    "battle",
    "Which of the Expansion's battles this is.",
    columns=("drop_ship", "rescue", "assault", "hunt"),
)
RULES: Final = CONTEXT_V1.add("rules", "Which of these options are on.", columns=SWITCHES)
OWN_AMMO: Final = CONTEXT_V1.add(
    "own_ammo",
    "What the acting Marine has left, plus 1, or 0 if it is unknown or unlimited.",
    high=32,
    columns=("shots", "fuel", "grenades", "reloads", "clips"),
)
OWN_KIT: Final = CONTEXT_V1.add(
    "own_kit",
    "More facts about the acting Marine.",
    columns=("hand_grenade", "uncocked", "running", "has_initiative", "may_hold_ammo", "doomed"),
)
OWN_PROGRESS: Final = CONTEXT_V1.add(
    "own_progress", "The Actions that he has spent on a long task.", high=8
)
COMING: Final = CONTEXT_V1.add(
    "coming",
    "The turns until each of these happens, plus 1, or 0 if it is not due.",
    high=16,
    columns=("ammo_explodes", "queen_attacks", "exit_opens", "first_car", "second_car"),
)
WAITING: Final = CONTEXT_V1.add(
    "waiting",
    "How many of each are on the map.",
    high=8,
    columns=("armed_grenades", "declared_shots", "fires", "dropped_ammo", "cocoons", "asleep"),
)
SENTRY_SHOTS: Final = CONTEXT_V1.add(
    "sentry_shots", "The shots left to each sentry gun.", high=60, shape=(MOST_SENTRY_GUNS,)
)
DOOR_WORK: Final = CONTEXT_V1.add(
    "door_work",
    "The Door's strength, the most that it has had, and the Actions spent on moving it.",
    high=15,
    columns=("strength", "welds", "worked"),
)
RAID: Final = CONTEXT_V1.add(
    "raid",
    "The reactor's damage and countdown, and the hits on the Queen.",
    high=40,
    columns=("damage", "countdown", "queen_hits"),
)
STORY: Final = CONTEXT_V1.add(
    "story",
    "What has been achieved so far.",
    columns=("ferro_warned", "ship_saved", "bag_saved", "captives_reached", "queen_dead"),
)
DUEL_STRIKE: Final = CONTEXT_V1.add(
    "duel_strike", "What Ripley must take, or retreat from.", columns=("claw", "tooth", "tail")
)
DUEL_FATIGUE: Final = CONTEXT_V1.add("duel_fatigue", "The option of that name.")
TURNS_LEFT: Final = CONTEXT_V1.add(
    "turns_left", "The turns until the battle is lost for time.", high=LAST_TURN, derived=True
)
TO_GOAL: Final = CONTEXT_V1.add(
    "to_goal",
    "In the lair, the Marines' steps to the next room, the captives, the Queen or the way out.",
    high=96,
    columns=("nearest", "mean", "farthest"),
    derived=True,
)
ROOMS_ENTERED: Final = CONTEXT_V1.add(
    "rooms_entered", "The rooms of the lair that have been entered.", high=ROOMS, derived=True
)
QUEEN_NEAR: Final = CONTEXT_V1.add(
    "queen_near",
    "16, less the Queen's steps to the nearest Marine, and how many Marines can see her.",
    high=16,
    columns=("nearness", "seen_by"),
    derived=True,
)
LAUNCHERS: Final = CONTEXT_V1.add(
    "launchers", "In the lair, the fit Marines who have a rifle.", high=8, derived=True
)

FEATURES_V1: Final = FEATURES.next_version()
DEED: Final = FEATURES_V1.add(
    "deed",
    "Which it is, where `fights`, `chore` or `task` has one column for several.",
    columns=(
        "throw",
        "take_body",
        "reload",
        "backup",
        "check_ammo",
        "ready_grenade",
        "blow_up_burke",
        "weld",
        "give_weapon",
        "go_up",
        "pull_up",
        "search_body",
        "take_pouch",
    ),
)
USES: Final = FEATURES_V1.add("uses", "The weapon that it fires or picks.", columns=WEAPON_NAMES)
DECLARED: Final = FEATURES_V1.add_fraction(
    "declared", "The chance that the shots already declared will hit the target."
)
BLOWS: Final = FEATURES_V1.add("blows", "The blows that the target has taken this turn.", high=2)
BLAST_DUE: Final = FEATURES_V1.add_fraction(
    "blast_due", "The harm to expect on the square from armed grenades and burning ammunition."
)
TO_AMMO: Final = FEATURES_V1.add(
    "to_ammo", "8, less the steps from the square to the dropped ammunition.", high=8
)
JUNCTION: Final = FEATURES_V1.add("junction", "The square is an unsolved compass square.")
START: Final = FEATURES_V1.add_fraction(
    "start",
    "For the best start that it allows: the steps to the exit over 64, four times the Aliens due,"
    " a tenth of the range to the squad, and half their cost in lives. `several` is 1 unless it"
    " settles the square.",
    columns=("steps", "ambush", "apart", "cost", "several"),
)
PLAN: Final = FEATURES_V1.add(
    "plan", "What the survivors would do next.", columns=("go_home", "rescue", "assault", "hunt")
)
ALIEN_NEAR: Final = FEATURES_V1.add(
    "alien_near", "10, less the steps to the square for the nearest Alien that is free.", high=10
)
TO_QUEEN: Final = FEATURES_V1.add("to_queen", "12, less the Queen's steps to the square.", high=12)
DUEL_ODDS: Final = FEATURES_V1.add_fraction(
    "duel_odds",
    "With perfect play after it: your chance to win the duel, and the root of what that gives up.",
    columns=("chance", "given_up"),
)

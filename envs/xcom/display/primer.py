"""What a new player of XCOM is told."""

from xenogym.envs.core import ALIENS, MARINES, Primer
from xenogym.envs.xcom.display.sentences import VERDICTS

ROLES = (
    "The Commander picks crises and sends interceptors against UFOs. The Central Officer guards "
    "orbit with satellites. The Chief Scientist researches cards for everyone. The Squad Leader "
    "sends soldiers on missions and to the base."
)
TIMED_PHASE = (
    "The app calls one action at a time, so XCOM commits units before it knows all that is coming."
)
MONEY = (
    "Every unit on a task costs 1 credit. Each credit over the budget adds 1 panic, and each spare "
    "one buys back a lost soldier or interceptor."
)
ROLLING = (
    "Each unit gives a die, which succeeds one time in three. If the alien d8 is at or under the "
    "threat, those units are lost. The threat rises with each roll, so know when to stop."
)

PRIMER = Primer(
    blurb="Four roles share one budget against UFOs, crises and raids on their base.",
    sides={MARINES: "XCOM", ALIENS: "The invader"},
    rules={
        "The goal": "XCOM must complete the final mission, which opens sooner for each mission "
        "that it finishes. It loses if the base takes 8 damage, or if a round ends with two "
        "continents fallen into panic.",
        "The roles": ROLES,
        "Timed phase": f"{TIMED_PHASE} With the option clock set to real, it really is timed.",
        "Money": f"{MONEY} The fund is for emergencies.",
        "Rolling": f"{ROLLING} A soldier helps only on a task with one of his two skills.",
        "Panic": "Each UFO that is left adds panic, and each enemy left in the base damages it.",
        "The invader": "Plans each round in secret: where UFOs go, what else to buy, and which of "
        "XCOM's actions to scramble.",
    },
    endings=VERDICTS,
)

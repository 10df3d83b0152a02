"""What a new player of XCOM is told."""

from xenogym.envs.core import ALIENS, MARINES, Primer
from xenogym.envs.xcom.display.sentences import VERDICTS

PRIMER = Primer(
    blurb="Four roles share one budget against UFOs, crises and raids on their base.",
    sides={MARINES: "XCOM", ALIENS: "The invader"},
    rules={
        "The goal": "Complete the final mission, which opens sooner for each mission that you "
        "finish. You lose if two continents fall into panic, or the base takes 8 damage.",
        "The roles": "The Commander picks crises and sends interceptors against UFOs. The Central "
        "Officer guards orbit with satellites. The Chief Scientist researches cards for everyone. "
        "The Squad Leader sends soldiers on missions and to the base.",
        "Timed phase": "The app calls one action at a time, so you commit units before you know "
        "all that is coming. With the option clock set to real, it really is timed.",
        "Money": "Every unit that you commit costs 1. Each credit over the budget adds panic, and "
        "each spare one buys back a lost soldier or interceptor. The fund is for emergencies.",
        "Rolling": "Each unit gives a die, which succeeds one time in three. If the alien d8 is at "
        "or under the threat, you lose those units. The threat rises with each roll, so know "
        "when to stop. A soldier helps only on a task with one of his two skills.",
        "Panic": "Each UFO that is left adds panic, and each enemy left in the base damages it.",
        "The invader": "Plans each round in secret: where UFOs go, what else to buy, and which of "
        "XCOM's actions to scramble.",
    },
    endings=VERDICTS,
)

"""What a new player of Escape is told."""

from xenogym.envs.core import ALIENS, MARINES, Primer
from xenogym.envs.escape.display.words import ENDINGS

PRIMER = Primer(
    blurb="Hidden movement and bluff on a dark ship. Nobody knows who is human.",
    sides={MARINES: "Humans", ALIENS: "Aliens"},
    rules={
        "The goal": "A human wins by reaching a working escape pod, one of the numbered green "
        "sectors, in time. The aliens win if the last human aboard does not get away.",
        "Moving": "Everyone moves in secret: a human 1 sector and an alien up to 2, or 3 once it "
        "has killed a human. Only you can see your piece.",
        "Noise": "Light sectors are safe. In a dark one you draw a card, and must announce "
        "silence, a noise where you are, or a noise anywhere you like. The others cannot tell a "
        "true noise from a lie.",
        "Attacks": "After moving, an alien may attack its own sector in place of drawing. That "
        "kills everyone there, friend or foe, and shows where the attacker is.",
        "Pods": "A pod may turn out to be damaged, and each can be tried only once.",
        "Items": "Some cards bring items, which only humans can use. Adrenaline moves you further, "
        "Sedatives skip a card, Teleport returns you to the start, Spotlight shows who is near a "
        "sector, Attack kills, and Defence saves you once.",
        "Beliefs": "The tinted sectors show where the others may be, from all that you have heard: "
        "blue with a dot for humans, and orange with a diamond for aliens. A safe sector stays "
        "light under its tint. Boxes beside the map switch the tints off.",
    },
    endings={ending.value: sentence for ending, sentence in ENDINGS.items()},
)

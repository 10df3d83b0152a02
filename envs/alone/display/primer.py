"""What a new player of Alone is told."""

from xenogym.envs.core import ALIENS, MARINES, Primer

PRIMER = Primer(
    blurb="One Hero feels his way through a dark station. Evil sees all of it.",
    sides={MARINES: "The Hero", ALIENS: "Evil"},
    rules={
        "The goal": "The Hero must find the blue or the green mission's room and interact there, "
        "and then do the same in the red one. Evil wins if his life and his self-control both "
        "reach 0, or when round 8 ends.",
        "The dark": "The station has two floors, joined by two stairs. The Hero sees only where he "
        "has been, and what is lit in a straight line. Noises tell him where Evil has acted.",
        "His turn": "One action: move; explore two sectors ahead; locate, to learn how far two "
        "mission rooms are; search for items; fight; or interact with a switch box or a mission.",
        "Adrenaline": "He has 3 a round, and loses what he does not use. As a turn starts, 1 "
        "heals him, or buys bullet time: a second action.",
        "Creatures": "Walking into a hidden one costs self-control. Those in his sector attack "
        "when he moves, searches or interacts, and as his turn ends. Two wounds kill one. Light "
        "helps him, and danger tokens help them. After 3 rounds they grow much stronger.",
        "Evil": "It never has a turn, but reacts with up to 2 cards in each of his, while the "
        "round has free slots. Play a card for its text, or face down to move or spawn a "
        "creature, before any action of his or as his turn ends.",
    },
    endings={
        "mission_won": "The Hero has completed the final mission.",
        "out_of_time": "The last round is over, and the final mission is not done.",
        "attacked": "The creatures have killed the Hero.",
        "terrified": "The Hero has lost his mind to fear.",
        "worn_down": "The station has worn the Hero down.",
        "blue_epilogues": "Most of the characters have earned the blue epilogue.",
        "red_epilogues": "Most of the characters have earned the red epilogue.",
        "split_epilogues": "Half of the characters have earned the blue epilogue.",
    },
)

"""What a new player of Aliens (1989) is told."""

from xenogym.envs.core import Primer

PRIMER = Primer(
    blurb="Fight your way out, square by square, as Aliens drop from the ceiling.",
    rules={
        "The goal": "In the Reactor Room, get 7 of the 9 Marines to the green exit; 4 is a draw. "
        "In Operations, cut the Door and get 4 out through the ducts. In the duel, stun the Queen, "
        "open the Airlock and grab her beside it. The lair's goals are shown beside the map.",
        "A turn": "The Aliens move 4, new ones drop on the dotted squares, and they attack. Then "
        "each Marine spends his Actions, usually 2, on steps, aim or melee.",
        "Shooting": "A shot kills on a d10 at or under its number, which is better at short "
        "range and with more Actions of aim. A kill sprays acid on the Marines beside it.",
        "Attacks": "An Alien attacks by entering a Marine's square. It may kill, wound or grab "
        "him. A grabbed Marine is carried off next turn, unless a friend frees him by melee or "
        "by a hard shot. Flame would kill him too.",
        "Wounds": "A second wound incapacitates. Step over that Marine to carry him: he still "
        "counts if he gets out.",
        "As the Aliens": "Move each Alien a step at a time, and enter a Marine's square to attack. "
        "Stay out of sight on the way, and go for those whom nobody can help.",
    },
    endings={
        "escaped": "Enough of the squad has got out.",
        "too_few_escaped": "Too few of the squad have got out.",
        "held_out": "The squad has held out to the last turn.",
        "wiped_out": "No Marine is left standing.",
        "out_of_time": "Time has run out.",
        "queen_spaced": "Ripley has dropped the Queen into the Airlock.",
        "ripley_down": "The Queen has brought Ripley down.",
        "ship_saved": "The Alien is dead, and the Drop Ship flies on.",
        "ship_crashed": "The Drop Ship has crashed.",
        "ejected": "The crew has ejected, and the Drop Ship is lost.",
        "queen_lives": "The Queen is still alive.",
        "captives_abandoned": "The captives were left behind.",
    },
)

"""What a new player of Another Glorious Day is told."""

from xenogym.envs.core import ALIENS, MARINES, Primer

PRIMER = Primer(
    blurb="Lead a squad through the colony while blips close in and your deck runs down.",
    sides={MARINES: "Marines", ALIENS: "The hive"},
    rules={
        "The goal": "Finish the mission before the last round. In Newt, walk up to the ! markers "
        "and interact with them until you find her, then bring her and one other to the exit.",
        "Other missions": "Escape: get out one of those who start far away. Survive: hold on until "
        "the exit opens, and get half the squad out. Rescue: free a captive and get them out. "
        "Resupply: open 4 crates and leave. A bug hunt: kill them all.",
        "A round": "Each hero activates, and then orders grunts. A character has two actions: "
        "move, fire, aim, rest, barricade a door, interact or play a card. Then the Aliens move "
        "and attack, and the motion tracker adds blips.",
        "Firing": "A d10 at or under the character's dial hits. Each shot lowers the dial, aiming "
        "raises it, and it resets when they next activate. A hit kills one Alien of a swarm.",
        "Endurance": "Shots and cards are paid for from a shared deck, and resting puts cards "
        "back. You lose if the deck and the exhaust pile both run out.",
        "Cards": "A hero who rests may first draw two. Gear is equipped before the first action. "
        "Events give extra actions, raise dials, or stop an attack as it lands.",
        "Aliens": "A blip turns into Aliens when someone sees it. They run 6 squares, and those "
        "nearby may fire as they arrive. An attack can knock down or kill, and whoever stays "
        "down beside an Alien is captured.",
        "The hive": "Aliens follow their instinct for free. For 1 will, send one after another "
        "character, hold it back, or change where a blip comes in.",
    },
    endings={
        "mission_won": "The squad has completed its mission.",
        "wiped_out": "Nobody in the squad is left standing.",
        "worn_out": "The endurance cards have run out.",
        "newt_lost": "Newt is lost.",
        "goal_missed": "The squad is off the board, and the mission is not done.",
        "out_of_time": "The last round is over, and the mission is not done.",
    },
)

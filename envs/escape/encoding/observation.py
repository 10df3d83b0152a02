"""What a seat knows, as numbers."""

from typing import Final, final

from mypy_extensions import i64

from xenogym.envs.core.engine.layout import Layout, Piece
from xenogym.envs.core.engine.writer import ObservationWriter, index_of
from xenogym.envs.escape.analysis.pursuit import Pursuit
from xenogym.envs.escape.model.components import (
    CHARACTERS,
    ITEMS,
    MAX_PLAYERS,
    Character,
    Item,
    SectorCard,
    is_any_noise,
    is_own_noise,
)
from xenogym.envs.escape.model.variant import Rules
from xenogym.envs.escape.model.zone import NOWHERE
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.model.zone_tables import MOST_POD_STEPS
from xenogym.envs.escape.rules.events import Kind
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Phase, Status

PHASES: Final[list[Phase]] = list(Phase)
TURN_RESULTS: Final[list[Kind]] = [Kind.NO_DRAW, Kind.SILENCE, Kind.NOISE, Kind.ATTACKED]

CONTEXT: Final = Layout()
HUMAN: Final = CONTEXT.add("human", "You are human now.")
ABOARD: Final = CONTEXT.add("aboard", "You are still in play.")
INFECTED: Final = CONTEXT.add("infected", "You began as a human and are now an alien.")
CHARACTER: Final = CONTEXT.add(
    "character", "Your character, where powers apply: the Captain to the Medic.", shape=(8,)
)
POWER_SPENT: Final = CONTEXT.add("power_spent", "You have used your once-a-game power.")
RANGE: Final = CONTEXT.add("range", "The steps in your normal move.", high=3)
HAND: Final = CONTEXT.add("hand", "Your items, Adrenaline to Defence.", high=3, shape=(6,))
ROOM_IN_HAND: Final = CONTEXT.add("room_in_hand", "How many more items you may keep.", high=4)
PHASE: Final = CONTEXT.add(
    "phase", "Your decision: start, move, act, noise, end or aim. Zero while waiting.", shape=(6,)
)
CARD_DUE: Final = CONTEXT.add("card_due", "Passing will draw a sector card.")
CARD: Final = CONTEXT.add("card", "Your sector card: own noise, any noise, Silence.", shape=(3,))
ROUND: Final = CONTEXT.add("round", "The number of this round.", high=40)
ROUNDS_LEFT: Final = CONTEXT.add("rounds_left", "Rounds after this one.", high=40)
OWN_POD_STEPS: Final = CONTEXT.add("own_pod_steps", "Your steps to an open pod.", high=20)
OWN_THREAT: Final = CONTEXT.add_fraction("own_threat", "Aliens expected within reach of you.")
OWN_KILLS: Final = CONTEXT.add("own_kills", "Players that you have killed.", high=8)
RIVAL_KILLS: Final = CONTEXT.add("rival_kills", "The most kills by another seat.", high=8)
KILLS_TO_WIN: Final = CONTEXT.add(
    "kills_to_win", "Kills that you still need in the arena.", high=16
)
SEEMS_HUMAN: Final = CONTEXT.add_fraction("seems_human", "An onlooker's chance that you are human.")
EXPOSURE: Final = CONTEXT.add_fraction(
    "exposure", "The public chance of your true sector and role."
)
OTHERS_ABOARD: Final = CONTEXT.add(
    "others_aboard", "Other humans, other aliens and other fed aliens in play.", high=8, shape=(3,)
)
HUMANS_TO_GO: Final = CONTEXT.add_fraction(
    "humans_to_go", "Steps to a pod expected of the first and the last other human, over 20.", (2,)
)
ESCAPED: Final = CONTEXT.add("escaped", "Humans that have escaped.", high=8)
OPEN_PODS: Final = CONTEXT.add("open_pods", "Pods still open.", high=8)
POD_CARDS: Final = CONTEXT.add("pod_cards", "Green and red pod cards left.", high=6, shape=(2,))
SECTOR_CARDS: Final = CONTEXT.add("sector_cards", "Cards left in the sector deck.", high=50)
SILENCES: Final = CONTEXT.add("silences", "Silences heard since it was shuffled.", high=10)
ITEM_CARDS: Final = CONTEXT.add("item_cards", "Cards left in the item deck.", high=24)
SEEN_DISCARDS: Final = CONTEXT.add(
    "seen_discards", "Items that you know to be in the discards, by kind.", high=3, shape=(6,)
)
PLAYERS: Final = CONTEXT.add("players", "The number of seats.", high=MAX_PLAYERS)
SCENARIO: Final = CONTEXT.add(
    "scenario", "Rules in force: race, feeding, powers, infection, arena.", shape=(5,)
)


def write_context(known: Knowledge, writer: ObservationWriter) -> None:
    _write_player(known, writer)
    _write_standing(known, writer)
    _write_others(known, writer)
    _write_table(known, writer)


def _write_player(known: Knowledge, writer: ObservationWriter) -> None:
    me, status, phase = known.me, known.status, known.phase()
    writer.flag(HUMAN, me.human)
    writer.flag(ABOARD, status.aboard)
    writer.flag(INFECTED, status.infected)
    if known.rules.powers and me.character is not Character.ALIEN:
        writer.flag(CHARACTER, index=index_of(me.character, CHARACTERS) - 1)
    writer.flag(POWER_SPENT, me.power_spent)
    writer.count(RANGE, 1 if me.human else 3 if status.fed else 2)
    _count_items(writer, HAND, me.hand)
    writer.count(ROOM_IN_HAND, known.item_limit() - len(me.hand))
    if phase is not None:
        writer.flag(PHASE, index=index_of(phase, PHASES))
    writer.flag(CARD_DUE, me.card_due)
    writer.flag(CARD, is_own_noise(me.card), 0)
    writer.flag(CARD, is_any_noise(me.card), 1)
    writer.flag(CARD, me.card is SectorCard.SILENCE, 2)
    writer.count(OWN_KILLS, status.kills)
    if known.rules.arena:
        writer.count(KILLS_TO_WIN, known.rules.kills_to_win - status.kills)


def _write_standing(known: Knowledge, writer: ObservationWriter) -> None:
    me, outlook = known.me, known.outlook()
    if known.status.aboard and me.sector != NOWHERE:
        writer.count(OWN_POD_STEPS, known.exits().steps[me.sector])
        writer.fraction(OWN_THREAT, outlook.threat(me.sector))
        writer.fraction(SEEMS_HUMAN, outlook.seems_human())
        writer.fraction(EXPOSURE, outlook.own.chance_at(me.sector, float(me.human)))


def _write_others(known: Knowledge, writer: ObservationWriter) -> None:
    public = known.public
    aboard = fed = escaped = most_kills = i64(0)
    for status in public.statuses:
        escaped += i64(status.escaped)
        if status is not known.status:
            aboard += i64(status.aboard)
            fed += i64(status.aboard and status.fed)
            most_kills = max(most_kills, status.kills)
    humans = public.humans_aboard - i64(known.me.human and known.status.aboard)
    writer.count(OTHERS_ABOARD, humans, 0)
    writer.count(OTHERS_ABOARD, aboard - humans, 1)
    writer.count(OTHERS_ABOARD, fed, 2)
    writer.count(ESCAPED, escaped)
    writer.count(RIVAL_KILLS, most_kills)
    pursuit = Pursuit(known)
    writer.fraction(HUMANS_TO_GO, pursuit.nearest / 20.0, 0)
    writer.fraction(HUMANS_TO_GO, pursuit.farthest / 20.0, 1)


def _write_table(known: Knowledge, writer: ObservationWriter) -> None:
    public, rules = known.public, known.rules
    writer.count(ROUND, public.round)
    writer.count(ROUNDS_LEFT, known.rounds_left())
    writer.count(OPEN_PODS, len(known.exits().pods))
    writer.count(POD_CARDS, public.greens, 0)
    writer.count(POD_CARDS, public.reds, 1)
    writer.count(SECTOR_CARDS, public.sector_cards)
    writer.count(SILENCES, public.silences)
    writer.count(ITEM_CARDS, public.item_cards)
    _count_items(writer, SEEN_DISCARDS, public.shown_discards)
    _count_items(writer, SEEN_DISCARDS, known.me.discards)
    writer.count(PLAYERS, rules.players)
    writer.flag(SCENARIO, rules.race, 0)
    writer.flag(SCENARIO, rules.feeding, 1)
    writer.flag(SCENARIO, rules.powers, 2)
    writer.flag(SCENARIO, rules.infection, 3)
    writer.flag(SCENARIO, rules.arena, 4)


def _count_items(writer: ObservationWriter, piece: Piece, items: tuple[Item, ...]) -> None:
    for item in items:
        writer.add_one(piece, index_of(item, ITEMS))


@final
class BoardEncoder:
    """The pieces whose size depends on the zone and the seats. Other seats follow in turn order."""

    def __init__(self, rules: Rules) -> None:
        plane = (rules.zone.height, rules.zone.width)
        others = (rules.players - 1,)
        self.layout = layout = Layout()
        self.terrain = layout.add(
            "terrain", "Safe, dangerous, pod, human start, alien start.", 1, (len(Terrain), *plane)
        )
        self.pods = layout.add("open_pod_map", "The pods still open.", 1, plane)
        self.pod_steps = layout.add("pod_steps", "Steps to an open pod.", MOST_POD_STEPS, plane)
        self.position = layout.add("position", "Where you are.", 1, plane)
        self.humans = layout.add_fraction("humans", "Other humans expected here (root).", plane)
        self.aliens = layout.add_fraction("aliens", "Other aliens expected here (root).", plane)
        self.threat = layout.add_fraction(
            "threat", "Aliens expected within one move (root).", plane
        )
        self.own = layout.add_fraction("own_belief", "Where onlookers place you (root).", plane)
        self.beliefs = layout.add_fraction(
            "beliefs", "Where each seat may be (root).", others + plane
        )
        self.heard = layout.add("last_heard", "Its last noise or attack.", 1, others + plane)
        self.age = layout.add("heard_age", "Rounds since then, plus one; 0 if never.", 10, others)
        self.status = layout.add(
            "status", "Aboard, escaped, infected, fed, and has the turn.", 1, (*others, 5)
        )
        self.human = layout.add_fraction("human_chance", "The chance that it is human.", others)
        self.character = layout.add(
            "shown_character", "Alien, or the Captain to the Medic.", 1, (*others, len(CHARACTERS))
        )
        self.items = layout.add("items", "How many items it holds.", 8, others)
        self.kills = layout.add("kills", "Players that it has killed.", 16, others)
        self.last_turn = layout.add(
            "last_turn", "Its last turn: no draw, silence, noise or attack.", 1, (*others, 4)
        )

    def write(self, known: Knowledge, writer: ObservationWriter) -> None:
        outlook, exits = known.outlook(), known.exits()
        writer.paste(self.terrain, known.rules.atlas.terrain_planes)
        writer.paste(self.pods, exits.pod_plane)
        writer.paste(self.pod_steps, exits.steps_plane)
        writer.paste(self.humans, outlook.humans.plane())
        writer.paste(self.aliens, outlook.aliens.plane())
        writer.paste(self.threat, outlook.threat_plane())
        if known.status.aboard:
            writer.paste(self.own, outlook.own.plane(outlook.seems_human()))
            writer.flag(self.position, known.me.sector != NOWHERE, known.me.sector)
        players = known.rules.players
        for place in range(players - 1):
            self._write_seat(known, writer, place, (known.seat + 1 + place) % players)

    def _write_seat(
        self, known: Knowledge, writer: ObservationWriter, place: i64, seat: i64
    ) -> None:
        public, outlook = known.public, known.outlook()
        status, plane = public.statuses[seat], place * known.zone.size
        human_chance = outlook.human_chances[seat]
        writer.fraction(self.human, human_chance, place)
        if status.aboard:
            writer.paste(self.beliefs, outlook.beliefs[seat].plane(human_chance), plane)
        if status.last_heard != NOWHERE:
            writer.flag(self.heard, index=plane + status.last_heard)
            writer.count(self.age, 1 + public.round - status.last_heard_round, place)
        writer.flag(self.status, public.turn == seat and public.ending is None, 5 * place + 4)
        self._write_status(status, writer, place)

    def _write_status(self, status: Status, writer: ObservationWriter, place: i64) -> None:
        writer.flag(self.status, status.aboard, 5 * place)
        writer.flag(self.status, status.escaped, 5 * place + 1)
        writer.flag(self.status, status.infected, 5 * place + 2)
        writer.flag(self.status, status.fed, 5 * place + 3)
        writer.count(self.items, status.items, place)
        writer.count(self.kills, status.kills, place)
        if status.character is not None:
            shown = index_of(status.character, CHARACTERS)
            writer.flag(self.character, index=len(CHARACTERS) * place + shown)
        if status.last_turn is not None:
            writer.flag(
                self.last_turn, index=4 * place + index_of(status.last_turn.kind, TURN_RESULTS)
            )

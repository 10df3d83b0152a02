"""How each earlier version of the rules differs from the newest, so that its replays still play."""

from typing import final


@final
class OldRules:
    def __init__(self, version: int) -> None:
        # A blast or acid spares a Marine who sees it round a corner (A89-20, A89-79, A89-87).
        self.harm_needs_sight_from_its_source = version < 2
        # A grenade is aimed at an Alien in sight, and the rules pick where it bursts (A89-20).
        self.rules_pick_the_burst = version < 2
        # The risk that is shown for a grenade through the Door leaves out its blast (A89-84).
        self.door_hides_a_grenades_risk = version < 2
        # The second target of a double is the easiest one (A89-65).
        self.rules_pick_the_second_target = version < 2
        # The first in line is freed, armed or given a clip (A89-54, A89-86).
        self.rules_pick_whom_to_help = version < 2
        # Marines choose only among the starts that the map lists (A89-22, A89-28).
        self.only_listed_starts = version < 2
        # A body can be handed over, but not taken (A89-18).
        self.bodies_cannot_be_taken = version < 2
        # Melee reaches only the squares that a step does (A89-17).
        self.no_diagonal_melee_in_ducts = version < 2
        # A free Marine cannot melee aboard the Drop Ship (A89-51).
        self.no_free_melee_on_the_ship = version < 2
        # An Alien that strikes back lets go of the Marine whom it is fighting (A89-81).
        self.striking_back_frees_the_victim = version < 2
        # A reload may be given up, and the old magazine kept (A89-67).
        self.reload_can_be_dropped = version < 2
        # A smartgun's last round pays for a double (A89-79).
        self.double_fires_on_one_round = version < 2
        # One Marine must spend both of the Door's Actions (A89-84).
        self.door_takes_one_marine = version < 2
        # A tournament opponent picks among the nearest Aliens and the nearest Marines (A89-72).
        self.opponent_breaks_ties = version < 2
        # A gold Alien is lost if every counter is in play when it breaks in (A89-21).
        self.gold_needs_a_spare_counter = version < 2
        # Facehuggers use up the Aliens' counters (A89-21).
        self.facehuggers_use_counters = version < 2
        # A Marine who is grabbed as the Last Stand ends survives it (A89-38).
        self.grabbed_survive_the_last_stand = version < 2
        # Leaving Newt in her cocoon is a draw (A89-52).
        self.abandoning_newt_draws = version < 2

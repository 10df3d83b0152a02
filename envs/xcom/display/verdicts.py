"""What each side must do to win, and why it did or did not."""

from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.drawing.wording import counted, listed
from xenogym.envs.xcom.display.names import ZONE_NAMES
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public

# Each cause as it is told to XCOM, to the invader and to a spectator
REASONS = {
    box.WON: (
        "You completed the final mission in round {round}.",
        "XCOM completed the final mission in round {round}, before you could stop it.",
        "XCOM completed the final mission in round {round}.",
    ),
    box.LOST_TO_PANIC: (
        "You lost {fallen} to panic by round {round}, and XCOM cannot go on with {falls} fallen.",
        "You drove {fallen} into panic by round {round}, and you needed {falls} to fall.",
        "XCOM lost {fallen} to panic by round {round}, and cannot go on with {falls} fallen.",
    ),
    box.BASE_LOST: (
        "Your base was overrun in round {round}, when its damage reached {damage}.",
        "You overran XCOM's base in round {round}, by bringing its damage to {damage}.",
        "XCOM's base was overrun in round {round}, when its damage reached {damage}.",
    ),
    box.OUT_OF_TIME: (
        "Round {round}, the last, ended before you had completed the final mission.",
        "You kept XCOM from completing the final mission for all {round} rounds.",
        "Round {round}, the last, ended before XCOM had completed the final mission.",
    ),
}
XCOMS_OWN_FIGURES = ("Score", "Missions completed", "Technologies researched")


def losing_falls(variant: Variant) -> str:
    if variant.panic_loses_at_once:
        return f"{box.LOSING_FALLS} continents have fallen"
    return f"a round ends with {box.LOSING_FALLS} continents fallen"


def goal(variant: Variant, seat: int) -> str:
    losses = f"the base takes {box.OVERRUN} damage or {losing_falls(variant)}"
    if seat == box.INVADER:
        return f"Stop XCOM's final mission until {losses} ({box.LAST_ROUND} rounds at most)."
    verb = "XCOM must complete" if seat == SPECTATOR else "Complete"
    return f"{verb} the final mission by round {box.LAST_ROUND}, before {losses}."


def fallen_continents(public: Public) -> list[str]:
    return [ZONE_NAMES[zone] for zone in range(box.CONTINENTS) if public.has_fallen(zone)]


def reason(known: Knowledge) -> str:
    public, fallen = known.public, fallen_continents(known.public)
    assert public.cause is not None
    to_xcom, to_invader, to_spectator = REASONS[public.cause]
    text = {box.INVADER: to_invader, SPECTATOR: to_spectator}.get(known.seat, to_xcom).format(
        round=public.round, fallen=listed(fallen), falls=box.LOSING_FALLS, damage=public.damage
    )
    if public.cause == box.WON and len(fallen) >= box.LOSING_FALLS:
        late = "but that counts only at the end of a round, and the mission came first"
        return f"{text} {counted(len(fallen), 'continent')} had fallen, {late}."
    return text


def score(known: Knowledge, figures: dict[str, str]) -> dict[str, str]:
    if not known.is_invader:
        return figures
    own = {name: text for name, text in figures.items() if name not in XCOMS_OWN_FIGURES}
    return own | {"UFOs in the sky": str(box.UFOS - known.public.ufos_in_supply())}

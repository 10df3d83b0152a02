"""The page itself, in headless Chromium."""

import os
import shutil

import pytest
from escape_rig import LAB
from playwright.sync_api import expect, sync_playwright

import xenogym
from xenogym.evaluate import Recorder, read_replay
from xenogym.web.allowlist import Allowlist

NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("XENOGYM_BROWSER") or next(filter(None, map(shutil.which, NAMES)), None)
pytestmark = pytest.mark.skipif(
    not CHROMIUM, reason="the browser tests need Chromium on PATH, or named in XENOGYM_BROWSER"
)

# Short games: the opponent is strong where that ends one sooner.
TABLES = {
    "escape": ("standard", {"players": "2", "zone": "hooke"}),
    "aliens1989": ("reactor_room", {}),
    "glorious_day": ("bug_hunt_4", {"players": "1"}),
    "alone": ("random", {"difficulty": "impossible", "rounds_left": "0"}),
    "xcom": ("random", {"difficulty": "expert"}),
}
# A point that a real click would reach: on the board if possible at every other move
AIM = """turn => {
  const page = document.querySelector("main.table");
  if (document.querySelector("dialog.ending")) return [];
  if (page.ariaBusy === "true") return null;
  const points = (selector) => [...page.querySelectorAll(selector)].flatMap((target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return document.elementFromPoint(...point) === target ? [point] : [];
  });
  const [board, buttons] = [points(".board [data-action]"), points(".answers > .buttons button")];
  const pool = board.length && (turn % 3 === 0 || !buttons.length) ? board : buttons;
  return pool[pool === board ? turn % pool.length : 0] ?? null;
}"""


@pytest.fixture(scope="module")
def browser():
    quiet = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


@pytest.fixture
def page(browser, server):
    """A laptop's screen. A script error, or a request to anywhere else, fails the test."""
    context = browser.new_context(viewport={"width": 1366, "height": 700}, reduced_motion="reduce")
    context.set_default_timeout(60_000)
    expect.set_options(timeout=60_000)
    faults, requests = [], []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda request: requests.append(request.url))
    yield context.new_page()
    context.close()
    assert not faults and all(address.startswith(server.address) for address in requests)


def sit_down(page, server, game, side, scenario=None, options=(), **choices):
    page.goto(server.address)
    page.locator(f"[name=game][value={game}]").check()
    fields = {"scenario": scenario} if scenario else {}
    if options:
        page.get_by_text("Options", exact=True).click()
        fields |= {f"option-{name}": value for name, value in options.items()}
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_enabled()
    for name, value in (fields | {"you-side": side} | choices).items():
        control = page.locator(f"[name={name}]")
        if control.evaluate("element => element.tagName") == "INPUT":
            control.fill(value)
        else:
            control.select_option(value)
    page.get_by_role("button", name="Play", exact=True).click()
    page.locator("main.table svg").wait_for()


def settle_in(page):
    page.get_by_role("button", name="Close").click()
    page.locator("[name=pace]").select_option("instant")


def click_a_move(page, turn):
    """Returns whether there was one."""
    point = page.wait_for_function(AIM, arg=turn, polling=5).json_value()
    if point:
        page.mouse.click(*point)
    return bool(point)


@pytest.mark.parametrize("side", ["marines", "aliens"])
@pytest.mark.parametrize("game", TABLES)
def test_a_game_is_played_to_its_end_by_clicking(page, server, game, side):
    sit_down(page, server.restart(seed=1), game, side, *TABLES[game])
    settle_in(page)
    clicks = next(turn for turn in range(2000) if not click_a_move(page, turn))
    (path,) = server.folder.glob("*.json")
    replay = read_replay(path)
    mine = [seat for seat, player in enumerate(replay.players.values()) if player == "person"]
    state = replay.load_game().new_state(replay.seed)
    assert clicks >= 3 and {state.starting_side(seat) for seat in mine} == {side}
    verdict = {"win": "You won", "draw": "You drew", "loss": "You lost"}
    expect(page.locator("dialog h2")).to_have_text(verdict[replay.ending.outcomes[mine[0]]])
    expect(page.locator(".why")).to_have_text(state.game.primer.endings[replay.ending.cause])
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_game_outlasts_a_reload_and_the_server_and_can_be_played_by_keyboard(page, server):
    sit_down(page, server.restart(seed=4), "escape", "marines")
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    expect(page.locator(".pointed")).to_contain_text("Hint: move to")
    page.keyboard.press("ArrowUp")
    sector = page.locator(":focus").text_content().split()[2]
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text(f"You move to {sector}.")
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    expect(page.locator(":focus")).to_have_attribute("role", "button")
    log = page.locator(".log").inner_text()
    server.stop()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    server.start()
    expect(page.get_by_role("alert")).to_be_hidden()
    page.reload()
    expect(page.locator(".log")).to_have_text(log, use_inner_text=True)
    beliefs = page.locator("[data-layer='Where aliens may be']").first
    expect(beliefs).to_be_visible()
    page.get_by_label("Where aliens may be").uncheck()
    expect(beliefs).to_be_hidden()


def test_two_people_play_in_two_tabs(page, server):
    sit_down(
        page,
        server.restart(seed=1),
        "alone",
        "marines",
        options={"evil_setup": "random"},
        people="2",
    )
    with page.context.expect_page() as opened:
        page.get_by_text("Open the other seat").click()
    evil = opened.value
    settle_in(evil)
    expect(evil.locator(".moves h2")).to_have_text("Waiting for the other player")
    page.bring_to_front()
    settle_in(page)
    page.get_by_role("button", name="Wait", exact=True).click()
    expect(page.locator(".moves h2")).to_have_text("Waiting for the other player")
    expect(evil.locator(".moves h2")).to_have_text("He is about to wait. React?")
    evil.get_by_role("link", name="Lobby").click()
    evil.get_by_role("link", name="as the second").click()
    expect(evil.locator(".who")).to_have_text("You: Evil")


def test_the_real_clock_counts_down(page, server):
    sit_down(page, server, "xcom", "marines", options={"clock": "real"})
    clock = page.get_by_role("timer")
    first = clock.inner_text()
    expect(clock).not_to_have_text(first)
    assert 0 < int(clock.inner_text().split()[0]) < int(first.split()[0])


def test_a_replay_is_stepped_through_and_its_text_stays_text(page, server, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    zone = tmp_path / "zone.txt"
    zone.write_text(f"name: {markup}\n" + "".join(LAB.read_text().splitlines(True)[1:]))
    recorder = Recorder(xenogym.load("escape", zone=zone, players=2), 1)
    while not recorder.state.over:
        recorder.apply(recorder.state.legal_actions()[0])
    recorder.replay([markup, "bot"]).save(server.folder / "<b>old.json")
    page.goto(server.restart(Allowlist([], recorder.game)).address)
    page.get_by_role("link", name="<b>old").click()
    expect(page.locator(".notes")).to_contain_text(markup)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".moves h2")).to_have_text(f"Move 1 of {len(recorder.moves)}")
    expect(page.locator(".log")).to_contain_text(recorder.moves[0].name)
    page.locator("[name=seat]").select_option("player_1")
    page.get_by_role("button", name="End").click()
    expect(page.locator(".log li")).to_have_text(recorder.state.events(1))
    expect(page.locator(".result")).to_contain_text(markup)
    assert page.locator("main img, main b").count() == 0

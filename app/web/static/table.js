// A game in progress, as one person sees it.

import { ask, gameNamed, openGames, readStored, store } from "./api.js";
import { button, fill, onKeys, select, showError, tag, words } from "./dom.js";
import { Moves } from "./moves.js";
import { seatName } from "./names.js";
import { showRules, topBar } from "./panels.js";
import { Surface } from "./surface.js";
import { announce, askToLeave, confirmMove, invitations, invite, showEnding } from "./table_dialogs.js";

// Milliseconds for each move of the others
const PACES = { slow: 1200, steady: 550, fast: 180, instant: 0 };
const POLL = 400;
const DOUBLE_CLICK = 500; // milliseconds
const SAME_SPOT = 6; // pixels

export async function showTable(page, signal, match, token) {
  await new Table(page, signal, match, token).open();
}

class Table {
  constructor(page, signal, match, token) {
    Object.assign(this, { page, signal, match, token, view: null, busy: false, told: 0, again: 0 });
    this.pace = readStored("pace", "steady");
    this.moves = new Moves();
    this.surface = new Surface(this.moves.element, (offer, event) => this.choose(offer, event), (picked) => this.moves.narrow(picked));
    this.main = this.surface.element;
    this.main.addEventListener("mousedown", (event) => this.countRepeat(event), true);
  }

  ask(path, settings = {}) {
    return ask(`matches/${encodeURIComponent(this.match)}${path}`, { token: this.token, signal: this.signal, ...settings });
  }

  async open() {
    const view = await this.ask("?include=table,rules&starts_clock=false");
    this.game = await gameNamed(view.game);
    this.layOut(view);
    this.show(view);
    const timer = setInterval(() => this.poll(), POLL);
    this.signal.addEventListener("abort", () => clearInterval(timer));
    onKeys(this.signal, {
      b: () => this.focus(".board [tabindex='0']", "board"),
      c: () => this.focus(".shelves .offered, .shelves:not(:has(.offered)) .card", "cards"),
      m: () => this.focus(".answers :is(button, summary)"),
      h: () => this.askHint(),
      r: () => this.showRules(),
      s: () => this.skip(),
      u: () => this.takeBack(),
      z: () => this.surface.board.zoom(),
    });
    if (!view.ending) this.welcome(view);
    this.poll();
  }

  layOut(view) {
    this.who = tag("span", { class: "who" });
    this.undo = button("Undo", () => this.takeBack(), { "aria-keyshortcuts": "u" });
    const paces = Object.keys(PACES).map((name) => [name, words(name)]);
    const pace = select("pace", paces, this.pace, (name) => store("pace", (this.pace = name)));
    fill(this.page,
      topBar(view, this.who, tag("label", {}, tag("span", {}, "Pace"), pace),
        invitations(this.match, this.token).length > 0 && button("Invite", () => invite(this.page, this.match, this.token)),
        this.undo, this.surface.board.zoomer,
        button("Hint", () => this.askHint(), { "aria-keyshortcuts": "h" }),
        button("Rules", () => this.showRules(), { "aria-keyshortcuts": "r" }),
        button("Leave", () => this.leave())),
      this.main);
  }

  // A player's first game of a scenario starts with its rules, unless a clock is already running.
  welcome(view) {
    const [seen, kind] = [readStored("rules seen", []), `${view.game} ${view.scenario} ${view.side}`];
    const isUninvited = invitations(this.match, this.token).length > 0 && !readStored("invited", []).includes(this.match);
    if (isUninvited) this.greeting = invite(this.page, this.match, this.token);
    else if (!seen.includes(kind) && view.seconds_left == null) {
      store("rules seen", [...seen, kind]);
      this.greeting = showRules(this.page, view.title, view.rules);
    }
    if (view.clock_waits) this.greeting?.querySelector("header").after(tag("p", { class: "why" }, "The clock starts when you close this."));
    this.greeting?.addEventListener("close", () => this.poll());
  }

  async showRules() {
    const view = await this.ask("?include=rules").catch((error) => showError(error.message));
    if (view) showRules(this.page, view.title, view.rules);
  }

  focus(selector, tab) {
    if (tab) this.surface.turnTo(tab);
    const element = this.main.querySelector(selector);
    element?.focus();
    return element;
  }

  show(view) {
    const { table } = view;
    Object.assign(this, { view, told: table.news.length, offers: table.offers.map((offer, number) => ({ ...offer, number })) });
    this.who.textContent = `You: ${seatName(view.seat_title, this.game.sides[view.side])}`;
    this.undo.disabled = !view.can_take_back;
    const waiting = view.ending ? "The game is over" : "Waiting for the other player";
    this.moves.show(table.question ?? waiting, this.offers);
    this.moves.setClock(view.seconds_left, table.pause_left);
    this.surface.show(table, this.offers);
    this.main.dataset.moment = view.moment;
    if (!view.latest) this.showProgress();
    if (view.ending) this.end();
  }

  showProgress() {
    this.moves.show("Play goes on…");
    fill(this.moves.list, button("Skip", () => this.skip(), { "aria-keyshortcuts": "s" }));
  }

  // Shows `view` and all that follows it, a line at a time.
  async follow(view) {
    this.hurry = this.view.seconds_left != null;
    while (view) {
      this.hurry ||= view.seconds_left != null; // its clock is already running
      const lines = view.table.news.slice(this.told);
      if (lines.length > 0 && this.currentPace()) this.showProgress();
      await this.surface.tell(view.table, this.told, () => this.currentPace(), (share) => this.pause(share));
      this.show(view);
      this.surface.story.say(view.table.news.findLast((line) => line.dice || line.weight === "key") ?? lines.findLast((line) => line.weight === "plain"));
      await this.announceAll(lines, view);
      if (view.latest) return;
      await this.pause(lines.at(-1)?.dice ? 1.2 : lines.some((line) => line.weight !== "minor" && !line.motions) ? 0.8 : 0.1);
      view = await this.ask(`?include=table${this.currentPace() ? `&after=${view.moment}` : ""}`);
    }
  }

  async announceAll(lines, view) {
    if (view.ending || view.seconds_left != null) return;
    for (const line of lines.filter(({ headline }) => headline)) {
      if (await announce(this.page, line, !view.latest)) this.hurry = true;
    }
  }

  currentPace() {
    return this.hurry || this.again > 0 ? 0 : PACES[this.pace];
  }

  pause(share) {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, share * this.currentPace());
    });
  }

  skip() {
    this.hurry = true;
    this.wake?.();
  }

  // One exchange with the server at a time.
  async exchange(request) {
    if (this.busy) return;
    this.main.ariaBusy = this.busy = true;
    try {
      await this.follow(await request());
      showError(null);
    } catch (error) {
      const isLate = error.code === "stale" && this.view.seconds_left != null;
      if (!this.signal.aborted) showError(isLate ? "Time ran out just before that click." : error.message);
      this.errorStays = performance.now() + 4000;
    }
    this.main.ariaBusy = this.busy = false;
  }

  isAtLastSpot({ clientX, clientY, detail }) {
    return detail > 0 && Math.hypot(clientX - this.last.x, clientY - this.last.y) < SAME_SPOT;
  }

  // A click that repeats a move may come while the move is still being made.
  // It counts from the press, since no click arrives if the board is redrawn before the release.
  countRepeat(event) {
    this.isCounted = this.busy && event.button === 0 && this.last?.offer.repeats && this.isAtLastSpot(event);
    if (this.isCounted) this.again++;
  }

  // The second half of a double click never answers a question that the player has not yet seen.
  isSlip(offer, event) {
    const isQuick = this.last && event.timeStamp - this.last.time < DOUBLE_CLICK && this.isAtLastSpot(event);
    return event.repeat || (isQuick && !(offer.repeats && offer.action === this.last.offer.action));
  }

  async choose(offer, event) {
    if (this.busy || (event.detail && this.isCounted) || this.isSlip(offer, event)) return;
    this.again = 0; // Clicks made while another player moved repeat nothing.
    const [{ moment }, region] = [this.view, event.detail ? null : event.target.closest(".moves, .shelves")?.className];
    this.last = { offer, time: event.timeStamp, x: event.clientX, y: event.clientY };
    if (offer.confirm && !(await confirmMove(this.page, offer))) return;
    await this.play(offer, moment);
    for (; this.again > 0; this.again--) {
      const same = this.offers.find((other) => other.repeats && !other.confirm && other.action === offer.action);
      if (same) await this.play(same, this.view.moment);
    }
    if (region !== null) this.restoreFocus(region);
  }

  play(offer, moment) {
    const [route, body] = offer.is_run ? ["runs", { moment, goal: offer.goal }] : ["moves", { moment, action: offer.action }];
    return this.exchange(async () => {
      const view = await this.ask(`/${route}?include=table&step=${!!PACES[this.pace]}`, { body });
      this.told = 0;
      return view;
    });
  }

  // A player at the keyboard goes on where they were, if there are moves there.
  restoreFocus(region) {
    const places = [".board .offered[tabindex='0']", ".answers button", ".shelves .offered"];
    const first = region?.includes("moves") ? 1 : region?.includes("shelves") ? 2 : 0;
    if (!document.querySelector("dialog[open]")) [places[first], ...places].some((selector) => this.focus(selector)?.matches(":focus"));
  }

  takeBack() {
    if (this.view.can_take_back) this.exchange(() => this.ask("/undo?include=table", { body: { moment: this.view.moment } }));
  }

  // Another person, another tab or the clock may have moved the game on.
  // Asking starts the clock, so nothing is asked while the greeting is being read.
  async poll() {
    this.moves.tick();
    if (this.busy || this.polling || this.view.ending || this.greeting?.open) return;
    this.polling = true;
    const { moment, seconds_left, clock_waits } = this.view;
    try {
      if (seconds_left != null || clock_waits) await this.correctClock(moment);
      const next = await this.ask(`?include=table&after=${moment}`);
      if (this.wasOffline || performance.now() > this.errorStays) showError(null);
      this.wasOffline = false;
      if (next && this.view.moment === moment) await this.catchUp(next);
    } catch (error) {
      this.wasOffline = true;
      if (!this.signal.aborted) showError(error.message);
    }
    this.polling = false;
  }

  async catchUp(next) {
    const notice = document.getElementById("error-bar").textContent;
    await this.exchange(async () => next);
    if (performance.now() < this.errorStays) showError(notice);
  }

  // The server's clock is the true one, and it stands still while the server is down.
  async correctClock(moment) {
    const now = await this.ask("");
    if (now.moment === moment && this.view.moment === moment) this.moves.setClock((this.view.seconds_left = now.seconds_left));
  }

  async askHint() {
    if (this.offers.length === 0) return;
    const hint = await this.ask("/hint").catch((error) => showError(error.message));
    if (hint?.moment !== this.view.moment) return;
    const offer = this.offers.find(({ action, is_run }) => action === hint.action && !is_run);
    const answer = this.main.querySelector(`.answers [data-offer='${offer.number}']`);
    this.moves.advice.textContent = `Hint: ${offer.label}`;
    this.surface.pointing.mark("hinted", offer.on ?? []);
    answer?.classList.add("hinted");
    const target = [...this.main.querySelectorAll(".hinted:not(text)")].find((one) => one.dataset.thing === offer.on?.at(-1));
    if (target && !target.hasAttribute("tabindex")) target.setAttribute("tabindex", -1);
    (answer?.checkVisibility() ? answer : target)?.focus();
  }

  async leave() {
    const choice = this.view.ending ? "later" : await askToLeave(this.page, this.view, this.token);
    if (choice === "later") location.hash = "#/";
    if (choice !== "end") return;
    this.hasLeft = true;
    this.ask("", { method: "DELETE" }).then(() => this.poll(), (error) => showError(error.message));
  }

  end() {
    openGames.drop(this.match);
    const open = () => showEnding(this.page, this.view, this.game, this.hasLeft);
    fill(this.moves.list, button("Show the result", open));
    open();
  }
}

// A game in progress, as one person sees it.

import { ask, gameNamed, openGames, readStored, store, replayAddress, tableAddress } from "./api.js";
import { Board } from "./board.js";
import { button, fill, onKeys, select, showDialog, showError, tag, words } from "./dom.js";
import { Moves } from "./moves.js";
import { Log, endingParts, showRules, topBar } from "./panels.js";

// Milliseconds for each move of the others
const PACES = { slow: 1200, steady: 550, fast: 180, instant: 0 };
const POLL = 400;
const DOUBLE_CLICK = 320;
const VERDICTS = { win: "You won", draw: "You drew", loss: "You lost" };

export async function showTable(page, signal, match, token) {
  await new Table(page, signal, match, token).open();
}

class Table {
  constructor(page, signal, match, token) {
    Object.assign(this, { page, signal, match, token, view: null, busy: false, fresh: 0, hint: null });
    this.pace = readStored("pace", "steady");
    const [pick, point] = [(action, event) => this.pick(action, event), (action) => this.point(action)];
    this.board = new Board(pick, point);
    this.moves = new Moves(pick, point);
    this.log = new Log();
  }

  ask(path, settings = {}) {
    return ask(`matches/${encodeURIComponent(this.match)}${path}`, { token: this.token, signal: this.signal, ...settings });
  }

  async open() {
    const view = await this.ask("?include=board");
    this.game = await gameNamed(view.game);
    this.layOut(view);
    this.show(view);
    const timer = setInterval(() => this.poll(), POLL);
    this.signal.addEventListener("abort", () => clearInterval(timer));
    onKeys(this.signal, {
      h: () => this.askHint(),
      r: () => showRules(this.page, this.game),
      s: () => this.skip(),
      z: () => this.board.zoom(),
    });
    if (!view.ending) this.welcome();
  }

  layOut(view) {
    this.who = tag("span", { class: "who" });
    const paces = Object.keys(PACES).map((name) => [name, words(name)]);
    const pace = select("pace", paces, this.pace, (name) => store("pace", (this.pace = name)));
    this.main = tag("main", { class: "table" }, this.board.element, this.board.notes,
      tag("div", { class: "side" }, this.moves.element, this.log.element, this.log.spoken));
    fill(this.page,
      topBar(view, this.who, tag("label", {}, "Pace", pace),
        this.invitations().length > 0 && button("Invite", () => this.invite()),
        this.board.zoomer,
        button("Hint", () => this.askHint(), { "aria-keyshortcuts": "h" }),
        button("Rules", () => showRules(this.page, this.game), { "aria-keyshortcuts": "r" }),
        button("Leave", () => this.leave())),
      this.main);
  }

  // A player's first game starts with its rules, unless a clock is running.
  welcome() {
    const seen = readStored("rules seen", []);
    if (this.invitations().length > 0 && !readStored("invited", []).includes(this.match)) this.invite();
    else if (!seen.includes(this.game.name) && this.view.seconds_left == null) {
      store("rules seen", [...seen, this.game.name]);
      showRules(this.page, this.game);
    }
  }

  invitations() {
    const [host, ...guests] = openGames.all()[this.match]?.tokens ?? [];
    return host === this.token ? guests : [];
  }

  invite() {
    store("invited", [...readStored("invited", []).slice(-63), this.match]);
    const links = this.invitations().map((token) =>
      tag("a", { href: tableAddress(this.match, token), target: "_blank", class: "primary" }, "Open the other seat"));
    showDialog(this.page, "The second player",
      tag("p", {}, "This link opens their seat in a new tab. It shows their secrets, so let them click it."),
      tag("div", { class: "buttons" }, links));
  }

  show(view) {
    const hadFocus = this.usesKeys;
    Object.assign(this, { view, hint: null, fresh: this.fresh + view.fresh });
    const side = this.game.sides[view.side];
    this.who.textContent = `You: ${view.seat_title === side ? side : `${view.seat_title} (${side})`}`;
    this.board.show(view.board, view.actions);
    const waiting = view.ending ? "The game is over" : view.latest ? "Waiting for the other player" : "The others are moving";
    this.moves.show(view.prompt ?? waiting, view.actions, this.board.actions(), view.seconds_left);
    this.log.show(view.log, this.fresh);
    this.log.announce(view.log.slice(view.log.length - view.fresh));
    this.main.dataset.moment = view.moment;
    if (!view.latest) fill(this.moves.list, button("Skip", () => this.skip()));
    if (hadFocus) this.main.querySelector("[data-action]")?.focus();
    if (view.ending) this.end();
  }

  // Shows `view` and all that follows it, a moment at a time.
  async follow(view) {
    this.hurry = this.view.seconds_left != null;
    while (view) {
      this.hurry ||= view.seconds_left != null; // its clock is already running
      await this.tell(view);
      this.show(view);
      if (view.latest) return;
      await this.pause(1);
      view = await this.ask(`?include=board${this.isRushed() ? "" : `&after=${view.moment}`}`);
    }
  }

  // When the rules have played a whole phase by themselves, its lines come one by one.
  async tell(view) {
    for (let left = view.fresh - 1; left > 2 && !this.isRushed(); left--) {
      this.moves.show("The others are moving");
      fill(this.moves.list, button("Skip", () => this.skip()));
      this.log.show(view.log.slice(0, -left), this.fresh + view.fresh - left);
      await this.pause(0.3);
    }
  }

  isRushed() {
    return this.hurry || !PACES[this.pace];
  }

  pause(share) {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, this.isRushed() ? 0 : share * PACES[this.pace]);
    });
  }

  skip() {
    this.hurry = true;
    this.wake?.();
  }

  // One exchange with the server at a time.
  async exchange(request) {
    if (this.busy) return;
    this.busy = true;
    this.main.setAttribute("aria-busy", true);
    try {
      await this.follow(await request());
      showError(null);
    } catch (error) {
      if (!this.signal.aborted) showError(error.message);
    }
    this.busy = false;
    this.main.setAttribute("aria-busy", false);
  }

  // A double click, or a key that is held down, plays only once.
  pick(action, event) {
    if (event.repeat || (event.detail > 1 && event.timeStamp - this.pickedAt < DOUBLE_CLICK)) return;
    this.pickedAt = event.timeStamp;
    const body = { moment: this.view.moment, action };
    return this.exchange(() => {
      this.fresh = 0;
      this.usesKeys = document.activeElement.matches(":focus-visible");
      return this.ask(`/moves?include=board&step=${!!PACES[this.pace]}`, { body });
    });
  }

  // Another person, another tab or the clock may have moved the game on.
  async poll() {
    this.moves.tick();
    if (this.busy || this.polling || this.view.ending) return;
    this.polling = true;
    const { moment } = this.view;
    try {
      const next = await this.ask(`?include=board&after=${moment}`);
      if (this.wasOffline) showError(null);
      this.wasOffline = false;
      if (next && this.view.moment === moment) await this.exchange(async () => next);
    } catch (error) {
      this.wasOffline = true;
      if (!this.signal.aborted) showError(error.message);
    }
    this.polling = false;
  }

  point(action) {
    const name = this.view.actions.find(({ id }) => id === action)?.name;
    this.moves.describe(name ? words(name) : this.hint && `Hint: ${this.hint.name}`);
    this.mark("pointed-at", action);
  }

  mark(name, action) {
    for (const element of this.main.querySelectorAll("[data-action]")) {
      element.classList.toggle(name, Number(element.dataset.action) === action);
    }
  }

  async askHint() {
    if (this.view.actions.length === 0) return;
    const hint = await this.ask("/hint").catch((error) => showError(error.message));
    if (hint?.moment !== this.view.moment) return;
    this.hint = hint;
    this.mark("hinted", hint.action);
    this.main.querySelector(".hinted")?.focus();
    this.point(null);
  }

  leave() {
    if (this.view.ending) return void (location.hash = "#/");
    const giveUp = () => {
      dialog.close();
      this.ask("", { method: "DELETE" }).then(() => this.poll(), (error) => showError(error.message));
    };
    const dialog = showDialog(this.page, "Leave the table",
      tag("p", {}, "The game is saved after every move."),
      tag("div", { class: "buttons" }, tag("a", { href: "#/", class: "primary" }, "Carry on later"), button("End it for good", giveUp)));
  }

  end() {
    const { ending, seat, seats } = this.view;
    openGames.drop(this.match);
    const verdict = VERDICTS[ending.seats.find((player) => player.seat === seat).outcome] ?? "The game was ended";
    const open = () => showDialog(this.page, verdict, ...endingParts(ending, this.game, seats),
      tag("div", { class: "buttons" },
        tag("a", { href: replayAddress(ending.replay), class: "primary" }, "Watch the replay"),
        tag("a", { href: "#/", class: "plain" }, "New game"))).classList.add("ending");
    fill(this.moves.list, button("Show the result", open));
    open();
  }
}

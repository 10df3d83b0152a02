// Stepping through a recorded game.

import { ask, gameNamed } from "./api.js";
import { Board } from "./board.js";
import { button, fill, onKeys, select, showError, tag } from "./dom.js";
import { Log, endingParts, showRules, topBar } from "./panels.js";

const STEP = 600; // milliseconds

export async function showReplay(page, signal, name, seat = "") {
  await new Viewer(page, signal, name, seat).open();
}

class Viewer {
  constructor(page, signal, name, seat) {
    Object.assign(this, { page, signal, name, seat, asked: 0, timer: null });
    this.board = new Board();
    this.log = new Log();
    signal.addEventListener("abort", () => this.stop());
  }

  fetch(position) {
    const query = new URLSearchParams({ position, ...(this.seat && { seat: this.seat }) });
    return ask(`replays/${encodeURIComponent(this.name)}?${query}`, { signal: this.signal });
  }

  async open() {
    const view = await this.fetch(0);
    this.game = await gameNamed(view.game);
    this.layOut(view);
    this.show(view);
    onKeys(this.signal, {
      ArrowLeft: () => this.jump(this.view.previous),
      ArrowRight: () => this.jump(this.view.next),
      Home: () => this.jump(0),
      End: () => this.jump(view.length),
      p: () => this.toggle(),
      z: () => this.board.zoom(),
    });
  }

  layOut(view) {
    const seats = view.players.map(({ seat, title, side, player }) => [seat, `${title} (${this.game.sides[side]}, ${player})`]);
    const seenBy = select("seat", [["", "Everything"], ...seats], this.seat, (seat) => {
      this.seat = seat;
      this.go(this.view.position);
    });
    const oninput = ({ target }) => this.jump(target.value);
    this.slider = tag("input", { type: "range", max: view.length, value: 0, "aria-label": "Move", oninput });
    this.counter = tag("h2");
    this.play = button("Play", () => this.toggle(), { class: "primary" });
    this.result = tag("div", { class: "result" });
    const steps = tag("div", { class: "buttons" },
      button("Start", () => this.jump(0)), button("Back", () => this.jump(this.view.previous)), this.play,
      button("Next", () => this.jump(this.view.next)), button("End", () => this.jump(view.length)));
    const controls = tag("section", { class: "moves" }, this.counter, this.slider, steps,
      view.difference && tag("p", { class: "problem" }, view.difference), this.result);
    fill(this.page,
      topBar(view, tag("label", {}, "Show", seenBy), this.board.zoomer, button("Rules", () => showRules(this.page, this.game))),
      tag("main", { class: "table" }, this.board.element, this.board.notes, tag("div", { class: "side" }, controls, this.log.element)));
  }

  show(view) {
    const fresh = this.view?.next === view.position ? Math.max(view.log.length - this.view.log.length, 1) : 0;
    this.view = view;
    this.board.show(view.board);
    this.log.show(view.log, fresh);
    this.slider.value = view.position;
    this.counter.textContent = `Move ${view.position} of ${view.length}`;
    fill(this.result, view.ending ? endingParts(view.ending, this.game) : []);
    if (view.position === view.length) this.stop();
  }

  async go(position) {
    const asked = ++this.asked;
    try {
      const view = await this.fetch(position);
      if (asked === this.asked) this.show(view);
      showError(null);
    } catch (error) {
      this.stop();
      if (!this.signal.aborted) showError(error.message);
    }
  }

  jump(position) {
    this.stop();
    this.go(position);
  }

  toggle() {
    if (this.timer) return this.stop();
    if (this.view.position === this.view.length) this.go(0);
    this.timer = setInterval(() => this.go(this.view.next), STEP);
    this.play.textContent = "Pause";
  }

  stop() {
    clearInterval(this.timer);
    this.timer = null;
    if (this.play) this.play.textContent = "Play";
  }
}

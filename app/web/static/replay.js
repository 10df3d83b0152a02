// Stepping through a recorded game.

import { ask, gameNamed, replayAddress } from "./api.js";
import { button, fill, onKeys, select, showError, tag } from "./dom.js";
import { agentName, seatName } from "./names.js";
import { endingParts, showRules, topBar } from "./panels.js";
import { Surface } from "./surface.js";
import { Timeline } from "./timeline.js";

const PACE = 500; // milliseconds

export async function showReplay(page, signal, name, seat = "", position = "0") {
  await new Viewer(page, signal, name, seat).open(/^\d+$/.test(position) ? position : 0);
}

class Viewer {
  constructor(page, signal, name, seat) {
    Object.assign(this, { page, signal, name, seat, asked: 0, isPlaying: false });
    this.controls = tag("section", { class: "moves replay", "aria-label": "The replay" });
    this.surface = new Surface(this.controls);
    signal.addEventListener("abort", () => this.stop());
  }

  ask(path, query) {
    const search = new URLSearchParams({ ...query, ...(this.seat && { seat: this.seat }) });
    return ask(`replays/${encodeURIComponent(this.name)}${path}?${search}`, { signal: this.signal });
  }

  async open(position) {
    const view = await this.ask("", { position, include: "table" });
    this.game = await gameNamed(view.game);
    this.layOut(view);
    this.show(view);
    this.askForReview();
    // On the board and the cards, the arrows are for looking around.
    const step = (way) => () => document.activeElement.dataset.thing || this.jump(this.view[way]);
    onKeys(this.signal, {
      ArrowLeft: step("previous"),
      ArrowRight: step("next"),
      Home: () => this.jump(0),
      End: () => this.jump(view.length),
      p: () => this.toggle(),
      z: () => this.surface.board.zoom(),
    });
  }

  layOut(view) {
    const seats = view.players.map(({ seat, title, side, player }) => [seat, `${seatName(title, this.game.sides[side])}: ${agentName(player)}`]);
    const seenBy = select("seat", [["", "Everything"], ...seats], this.seat, (seat) => {
      this.seat = seat;
      this.jump(this.view.position);
      this.askForReview();
    });
    const oninput = ({ target }) => this.jump(target.value);
    this.slider = tag("input", { type: "range", max: view.length, value: 0, "aria-label": "Move", oninput });
    this.counter = tag("h2");
    this.play = button("Play", () => this.toggle(), { class: "primary" });
    this.result = tag("div", { class: "result" });
    this.timeline = new Timeline(view.length, (position) => this.jump(position));
    const steps = tag("div", { class: "buttons" },
      button("Start", () => this.jump(0)), button("Back", () => this.jump(this.view.previous)), this.play,
      button("Next", () => this.jump(this.view.next)), button("End", () => this.jump(view.length)));
    fill(this.controls, this.counter, steps, this.slider,
      tag("div", { class: "answers" }, view.difference && tag("p", { class: "problem" }, view.difference),
        this.timeline.chart, this.timeline.reading, this.result, this.timeline.list));
    const rules = async () => showRules(this.page, view.title, (await this.ask("", { include: "rules" })).rules);
    fill(this.page, topBar(view, tag("label", {}, tag("span", {}, "Show"), seenBy), this.surface.board.zoomer, button("Rules", rules)), this.surface.element);
  }

  async askForReview() {
    const { seat } = this;
    this.timeline.show(null);
    const review = await this.ask("/review", {}).catch((error) => this.signal.aborted || showError(error.message));
    if (seat === this.seat && !this.signal.aborted) this.timeline.show(review ?? {});
  }

  show(view) {
    this.view = view;
    // A game with no story of its own, or one that its rules can no longer tell, has its log.
    const { story, news } = view.table;
    const usesLog = story.length + news.length === 0 || (view.difference && view.position === view.length);
    this.surface.show(usesLog ? { ...view.table, story: view.log.map((text) => ({ text })), news: [] } : view.table);
    this.surface.story.say(news.findLast((line) => line.dice || line.weight === "key"));
    this.slider.value = view.position;
    this.timeline.moveTo(view.position);
    this.counter.textContent = `Move ${view.position} of ${view.length}`;
    fill(this.result, view.ending ? endingParts(view.ending, this.game) : []);
    history.replaceState(null, "", replayAddress(this.name, this.seat, view.position));
    if (view.position === view.length) this.stop();
  }

  async go(position) {
    const asked = ++this.asked;
    try {
      const view = await this.ask("", { position, include: "table" });
      const pace = () => (this.isPlaying && asked === this.asked && position > 0 ? PACE : 0);
      if (pace()) await this.surface.tell(view.table, 0, pace, (share) => wait(share * PACE));
      if (asked === this.asked && !this.signal.aborted) this.show(view);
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

  async toggle() {
    if (this.isPlaying) return this.stop();
    const run = (this.isPlaying = {});
    this.play.textContent = "Pause";
    while (this.isPlaying === run) {
      await this.go(this.view.position === this.view.length ? 0 : this.view.next);
      await wait(PACE / 2);
    }
  }

  stop() {
    this.isPlaying = false;
    if (this.play) this.play.textContent = "Play";
  }
}

function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

// The parts that the table and the replay viewer share.

import { fill, showDialog, tag, words } from "./dom.js";

const SHOWN_LINES = 400;
const OUTCOMES = { win: "won", draw: "drew", loss: "lost" };
const KEYS =
  "Click an outlined square or card, or a button. With a keyboard, Tab reaches the board and the buttons, " +
  "the arrows move between squares, and Enter plays. H gives a hint, R opens these rules, Z zooms and S skips ahead.";

export function topBar(view, ...controls) {
  document.title = `${view.title} - xenogym`;
  return tag("header", { class: "bar" },
    tag("a", { href: "#/", class: "home" }, tag("img", { src: "icon.svg", alt: "" }), "Lobby"),
    tag("h1", {}, view.title, tag("small", {}, words(view.scenario))), ...controls);
}

export function showRules(parent, game) {
  const rules = Object.entries({ ...game.rules, Controls: KEYS });
  return showDialog(parent, `How to play ${game.title}`,
    tag("dl", { class: "rules" }, rules.flatMap(([heading, text]) => [tag("dt", {}, heading), tag("dd", {}, text)])));
}

export function endingParts(ending, game, mine = []) {
  const who = ({ seat, player }) => (mine.includes(seat) ? "you" : player);
  const row = (seat) => [seat.title, game.sides[seat.side], who(seat), OUTCOMES[seat.outcome] ?? ""];
  const figures = Object.entries({ ...(ending.rounds && { rounds: ending.rounds }), ...ending.figures });
  return [
    tag("p", { class: "why" }, ending.why),
    tag("table", {}, ending.seats.map((seat) =>
      tag("tr", { class: seat.outcome }, row(seat).map((text) => tag("td", {}, text))))),
    tag("p", { class: "faint" }, figures.map(([name, value]) => `${words(name)}: ${Math.round(value * 100) / 100}`).join(" · ")),
  ];
}

export class Log {
  constructor() {
    this.element = tag("ol", { class: "log", "aria-label": "What has happened", tabindex: 0 });
    this.spoken = tag("div", { class: "spoken", "aria-live": "polite" });
    new ResizeObserver(() => this.toEnd()).observe(this.element);
  }

  // The last `fresh` lines stand out.
  show(lines, fresh) {
    const shown = lines.slice(-SHOWN_LINES);
    fill(this.element, shown.map((line, index) => tag("li", { class: index >= shown.length - fresh && "fresh" }, line)));
    this.toEnd();
  }

  toEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }

  announce(lines) {
    fill(this.spoken, lines.map((line) => tag("p", {}, line)));
  }
}

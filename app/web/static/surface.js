// The table top that a game and a replay share: the goal, the board, the cards and the log.

import { Board } from "./board.js";
import { cardOnTable } from "./cards.js";
import { button, fill, tag } from "./dom.js";
import { Pointing } from "./pointing.js";
import { rove } from "./roving.js";
import { Story } from "./story.js";

const WIDE = 1.75; // The cards of a board that is this much wider than it is tall lie below it.
const BEATS = { minor: 0.2, plain: 0.6, key: 1.2, heading: 0.3 }; // each line's share of the pace
const TABS = { board: "Board", cards: "Cards", log: "Log" };

export class Surface {
  // `controls` stands above the log.
  constructor(controls, onPlay = () => {}, onPick = () => {}) {
    Object.assign(this, { board: new Board(), story: new Story(), unfolded: new Map() });
    this.goal = tag("p", { class: "goal" });
    this.gauges = tag("div", { class: "gauges", role: "group", "aria-label": "Counters" });
    this.shelves = tag("section", { class: "shelves", "aria-label": "Cards" });
    this.tabs = tag("nav", { class: "tabs" }, Object.entries(TABS).map(([name, title]) => button(title, () => this.turnTo(name), { name })));
    this.element = tag("main", { class: "table" },
      tag("header", { class: "overview" }, this.goal, this.gauges), this.tabs,
      this.board.element, this.story.caption, this.shelves, controls, this.story.element);
    this.pointing = new Pointing(this.element, this.board, onPlay, onPick);
    for (const group of [this.gauges, this.shelves]) rove(group, () => this.cardsIn(group));
    this.turnTo("board");
  }

  // Only a narrow screen has tabs.
  turnTo(name) {
    this.element.dataset.tab = name;
    for (const tab of this.tabs.children) tab.ariaPressed = tab.name === name;
  }

  show(table, offers = []) {
    this.goal.textContent = table.goal;
    fill(this.gauges, table.gauges.map((card) => cardOnTable(card)));
    const targets = new Set(offers.flatMap((offer) => offer.on ?? []));
    const { scrollTop } = this.shelves;
    const cards = [...table.gauges, ...table.shelves.flatMap((shelf) => shelf.cards), ...table.on_board];
    this.board.show(table, new Set(cards.filter((card) => card.side).map((card) => card.key)));
    fill(this.shelves, table.shelves.map((shelf) => this.shelf(shelf, targets)), this.board.switches).scrollTo(0, scrollTop);
    for (const group of [this.gauges, this.shelves]) this.cardsIn(group)[0]?.setAttribute("tabindex", 0);
    this.element.classList.toggle("wide", this.board.aspect > WIDE);
    this.pointing.show(cards, offers);
    this.story.show(table.story, table.news);
    this.board.fit();
    const hasMoves = (region) => region.querySelector(".offered") != null;
    for (const [name, region] of [["board", this.board.element], ["cards", this.shelves]]) {
      this.tabs.querySelector(`[name=${name}]`).classList.toggle("has-moves", hasMoves(region));
    }
    if (offers.length > 0) this.shelves.querySelector(".offered")?.scrollIntoView({ block: "nearest" });
  }

  // A shelf stays as the player left it, but opens if one of its cards can be played.
  shelf({ title, cards, detail }, targets) {
    const open = cards.some((card) => targets.has(card.key)) || (this.unfolded.get(title) ?? detail !== "folded");
    const onclick = ({ currentTarget }) => this.unfolded.set(title, !currentTarget.parentElement.open);
    return tag("details", { class: `shelf ${detail}`, open }, tag("summary", { onclick }, title),
      tag("div", {}, cards.map((card) => cardOnTable(card, detail === "full"))));
  }

  cardsIn(group) {
    return [...group.querySelectorAll(".card")].filter((card) => !card.closest("details:not([open])"));
  }

  // Acts out the table's news from line `first` on, before `show` brings the position itself.
  async tell(table, first, pace, wait) {
    this.pointing.show([], []);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const [index, line] of table.news.entries()) {
      if (index < first || !pace()) continue;
      if (line.clears_board) break;
      this.story.show(table.story, table.news.slice(0, index + 1));
      if (line.weight !== "minor") this.story.say(line);
      await this.board.play(line.motions ?? [], isStill ? 0 : pace() * 0.45);
      const hasMoved = line.motions && !isStill;
      const beats = line.dice ? BEATS.key : hasMoved ? 0 : BEATS[line.weight];
      if (index < table.news.length - 1) await wait(beats);
    }
  }
}

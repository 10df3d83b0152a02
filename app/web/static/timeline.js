// A replay's chart of chances, with its key moments and the moves that the bot would have changed.

import { percent } from "./cards.js";
import { button, fill, shape, tag } from "./dom.js";

const [WIDTH, HEIGHT] = [300, 56];

export class Timeline {
  constructor(length, onJump) {
    Object.assign(this, { length: Math.max(length, 1), onJump, review: null });
    this.cursor = shape("line", { class: "cursor", y1: 0, y2: HEIGHT });
    const onclick = ({ clientX }) => {
      const { left, width } = this.chart.getBoundingClientRect();
      onJump(Math.round((length * (clientX - left)) / width));
    };
    this.chart = shape("svg", { class: "chances", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The chance of winning", onclick });
    this.reading = tag("p", { class: "advice" });
    this.list = tag("div", { class: "answers" });
  }

  x(position) {
    return (WIDTH * position) / this.length;
  }

  // With no review yet, says that one is coming.
  show(review) {
    this.review = review;
    const { chances = [], moments = [], mistakes = [] } = review ?? {};
    const curve = chances.map(({ position, chance }) => [this.x(position), (HEIGHT - 12) * (1 - chance) + 2]);
    const mark = (text, kind) => ({ position }) => shape("text", { x: this.x(position), y: HEIGHT - 1, class: kind }, text);
    fill(this.chart, shape("line", { class: "even", x2: WIDTH, y1: HEIGHT / 2 - 4, y2: HEIGHT / 2 - 4 }),
      shape("polyline", { points: curve.join(" ") }), moments.map(mark("▲", "moment")), mistakes.map(mark("?", "mistake")), this.cursor);
    const jump = (kind, position, ...content) => button(content, () => this.onJump(position), { class: `offer full ${kind}` });
    const better = ({ position, played, better, loss }) => jump("mistake", position,
      tag("span", { class: "label" }, `Move ${position + 1}: ${played}`, tag("b", { class: "chance" }, `−${Math.round(100 * loss)} points`)),
      tag("small", {}, `The bot prefers: ${better}`));
    const section = (title, items) => (items.length > 0 ? [tag("h3", {}, title), tag("div", { class: "buttons" }, items)] : []);
    fill(this.list,
      section("Where the bot would have done much better", mistakes.map(better)),
      chances.length > 0 && mistakes.length === 0 && tag("p", { class: "advice" }, "The bot found no move that it would clearly have bettered."),
      section("Key moments", moments.map(({ position, text, tone }) => jump(`moment ${tone}`, position, `${position}. ${text}`))));
    this.moveTo(this.position ?? 0);
  }

  moveTo(position) {
    this.position = position;
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, this.x(position));
    const chances = this.review?.chances;
    const latest = chances?.findLast((one) => one.position <= position) ?? chances?.[0];
    const known = latest ? `The bot gives this seat ${percent(latest.chance)}, with best play.` : "Watch as one seat to see its chances.";
    this.reading.textContent = this.review ? known : "The bot is going over the game…";
  }
}

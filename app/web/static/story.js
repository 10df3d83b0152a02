// The log of what has happened, and the caption that tells it on the board as it happens.

import { fill, tag } from "./dom.js";

export function lineParts({ text, dice = [] }) {
  const die = ({ face, is_hit }) => tag("b", { class: `die ${{ true: "hit", false: "miss" }[is_hit] ?? ""}` }, face);
  return [...dice.map(die), text];
}

export class Story {
  constructor() {
    this.element = tag("ol", { class: "log", "aria-label": "What has happened", tabindex: 0 });
    this.caption = tag("p", { class: "caption", "aria-live": "polite" });
    new ResizeObserver(() => this.toEnd()).observe(this.element);
  }

  show(old, news) {
    const item = (isNew) => (line) =>
      tag("li", { class: [line.weight, line.tone, isNew && "fresh"].filter(Boolean).join(" ") }, lineParts(line));
    fill(this.element, old.map(item(false)), news.map(item(true)));
    this.toEnd();
  }

  say(line) {
    fill(this.caption, line ? lineParts(line) : []);
    this.caption.dataset.tone = line?.tone ?? "";
  }

  toEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }
}

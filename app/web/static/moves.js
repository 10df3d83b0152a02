// The question that the player faces, its answers as buttons, and the clock.

import { button, fill, tag, words } from "./dom.js";

const URGENT_SECONDS = 10;

export class Moves {
  constructor(onPick, onPoint) {
    Object.assign(this, { onPick, onPoint, deadline: null, listsBoard: false });
    this.prompt = tag("h2", { "aria-live": "polite" });
    this.clock = tag("span", { class: "clock", role: "timer" });
    this.pointed = tag("p", { class: "pointed" });
    this.list = tag("div", { class: "answers" });
    this.element = tag("section", { class: "moves", "aria-label": "Your moves" },
      tag("header", {}, this.prompt, this.clock), this.pointed, this.list);
  }

  show(prompt, actions = [], onBoard = new Set(), seconds = null) {
    this.prompt.textContent = prompt;
    this.element.classList.toggle("asking", actions.length > 0);
    const drawn = actions.filter(({ id }) => onBoard.has(id));
    this.advice = drawn.length > 0 ? "Click on the board, where it is outlined." : "";
    const ontoggle = ({ target }) => (this.listsBoard = target.open);
    fill(this.list,
      this.buttons(actions.filter(({ id }) => !onBoard.has(id))),
      drawn.length > 0 && tag("details", { open: this.listsBoard, ontoggle },
        tag("summary", {}, `List the ${drawn.length} on the board`), this.buttons(drawn)));
    this.describe(null);
    this.deadline = seconds == null ? null : performance.now() + 1000 * seconds;
    this.tick();
  }

  buttons(actions) {
    return tag("div", { class: "buttons" }, actions.map(({ id, name }) => {
      const [point, leave] = [() => this.onPoint(id), () => this.onPoint(null)];
      const pointing = { onmouseenter: point, onfocus: point, onmouseleave: leave, onblur: leave };
      return button(words(name), (event) => this.onPick(id, event), { "data-action": id, onkeydown: ignoreRepeats, ...pointing });
    }));
  }

  describe(text) {
    this.pointed.textContent = text ?? this.advice;
  }

  tick() {
    const left = this.deadline == null ? null : Math.max(0, Math.ceil((this.deadline - performance.now()) / 1000));
    this.clock.textContent = left == null ? "" : `${left} s`;
    this.clock.classList.toggle("urgent", left != null && left <= URGENT_SECONDS);
  }
}

function ignoreRepeats(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

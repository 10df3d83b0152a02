// The question that the player faces, its answers as buttons, and the clock.

import { offerParts } from "./cards.js";
import { fill, tag } from "./dom.js";

const URGENT_SECONDS = 10;

export class Moves {
  constructor() {
    Object.assign(this, { deadline: null, pause: 0, listsAll: false, offers: [] });
    this.prompt = tag("h2", { "aria-live": "polite" });
    this.clock = tag("span", { class: "clock", role: "timer" });
    this.advice = tag("p", { class: "advice" });
    this.list = tag("div", { class: "answers" });
    this.element = tag("section", { class: "moves", "aria-label": "Your moves" },
      tag("header", {}, this.prompt, this.clock), this.advice, this.list);
  }

  show(prompt, offers = []) {
    this.prompt.textContent = prompt;
    this.offers = offers;
    this.element.classList.toggle("asking", offers.length > 0);
    this.narrow(null);
    this.list.scrollTop = 0;
  }

  // Once a piece is picked, only its moves are listed.
  narrow(picked) {
    const isListed = (offer) => offer.is_listed || !offer.on?.length;
    const [listed, others] = picked ? [picked.offers, []] : [this.offers.filter(isListed), this.offers.filter((offer) => !isListed(offer))];
    const usual = others.length > 0 ? "Point at a yellow outline to see its moves." : "";
    this.advice.textContent = picked ? `${picked.title ?? "This"} is picked. Click a target, or press Esc.` : usual;
    const ontoggle = ({ target }) => (this.listsAll = target.open);
    const rest = others.length > 0 && tag("details", { ontoggle },
      tag("summary", {}, others.length === 1 ? "The move on the table" : `All ${others.length} moves on the table`), this.buttons(others, false));
    // Where there is no room for the buttons' details, each shows them when it is pointed at.
    fill(this.list, this.buttons(listed, true), rest);
    if (this.list.scrollHeight > this.list.clientHeight) fill(this.list, this.buttons(listed, false), rest);
    if (rest) rest.open = this.listsAll;
  }

  buttons(offers, isFull) {
    const onkeydown = (event) => event.repeat && event.key === "Enter" && event.preventDefault();
    const answer = (offer) =>
      tag("button", { type: "button", class: isFull ? "offer full" : "offer", "data-offer": offer.number, onkeydown }, offerParts(offer, isFull));
    return [...Map.groupBy(offers, (offer) => offer.group ?? "")].flatMap(([group, members]) =>
      [group && tag("h3", {}, group), tag("div", { class: "buttons" }, members.map(answer))]);
  }

  // The last `pause` of the seconds are a reserve.
  setClock(seconds, pause = this.pause) {
    Object.assign(this, { pause, deadline: seconds == null ? null : performance.now() + 1000 * seconds });
    this.tick();
  }

  tick() {
    const left = this.deadline == null ? null : Math.max(0, (this.deadline - performance.now()) / 1000);
    const reserve = this.pause > 0 && tag("small", {}, `+ ${Math.ceil(Math.min(left, this.pause))} s of pause`);
    fill(this.clock, left == null ? [] : [`${Math.ceil(Math.max(0, left - this.pause))} s`, reserve]);
    this.clock.classList.toggle("urgent", left != null && left - this.pause <= URGENT_SECONDS);
  }
}

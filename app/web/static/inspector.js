// The card that floats beside whatever is pointed at, with the moves that can be made there.

import { cardFace, offerParts } from "./cards.js";
import { button, fill, tag } from "./dom.js";

const GAP = 10; // pixels
const BOARD_GAP = 75; // so that the squares around the one that is pointed at stay in sight
const MOST_PREVIEWS = 4;

export class Inspector {
  constructor(onPlay, onPoint, onClose) {
    Object.assign(this, { onPlay, onPoint, onClose, isPinned: false });
    this.element = tag("aside", { class: "inspector", "aria-label": "Details", "aria-live": "polite", hidden: true });
  }

  // While it is only hovering, the pointer goes through it.
  hover(anchor, cards, offers, advice) {
    const previews = offers.slice(0, MOST_PREVIEWS).map((offer) => tag("div", { class: "offer" }, offerParts(offer, true)));
    const more = offers.length > MOST_PREVIEWS ? `And ${offers.length - MOST_PREVIEWS} more. ` : "";
    this.show(anchor, false, previews, (more || advice) && tag("p", { class: "advice" }, more, advice), cards.map((card) => cardFace(card, true)));
  }

  pin(anchor, cards, offers, advice) {
    const choices = offers.map((offer) => button(offerParts(offer, true), (event) => this.onPlay(offer, event), {
      class: "offer",
      "data-offer": offer.number,
      onpointerenter: () => this.onPoint(offer),
      onfocus: () => this.onPoint(offer),
    }));
    const close = button("×", () => this.onClose(), { class: "close", "aria-label": "Close the details" });
    this.show(anchor, true, choices, advice && tag("p", { class: "advice" }, advice), cards.map((card) => cardFace(card, true)), close);
  }

  show(anchor, isPinned, ...content) {
    this.isPinned = isPinned;
    fill(this.element, ...content).classList.toggle("pinned", isPinned);
    this.element.hidden = this.element.children.length === 0;
    const [near, board] = [anchor, anchor.closest(".board")].map((element) => element?.getBoundingClientRect());
    // On the board it goes outwards, where it hides the least.
    this.place(near, board && !isPinned ? BOARD_GAP : GAP, board && near.left + near.right < board.left + board.right);
  }

  // Beside the thing if there is room, and otherwise above or below it.
  place(near, gap, prefersLeft) {
    const { offsetWidth: width, offsetHeight: height, style } = this.element;
    const within = (value, size, limit) => Math.max(GAP, Math.min(value, limit - size - GAP));
    const sides = [near.right + gap, near.left - gap - width];
    const beside = (prefersLeft ? sides.reverse() : sides).find((left) => left >= 0 && left + width <= innerWidth);
    const clear = near.top > innerHeight - near.bottom ? near.top - GAP - height : near.bottom + GAP;
    style.left = `${beside ?? within(near.left, width, innerWidth)}px`;
    style.top = `${within(beside == null ? clear : near.top, height, innerHeight)}px`;
  }

  hasChoices() {
    return this.element.querySelector("button.offer") != null;
  }

  hide() {
    this.isPinned = false;
    this.element.hidden = true;
  }
}

// Cards and offers as elements. Every game's rosters, hands and previews are made of these.

import { tag } from "./dom.js";

export function cardFace(card, isFull) {
  const facts = Object.entries(card.facts).map(([name, value]) => tag("span", {}, tag("i", {}, name), " ", value));
  return tag("div", { class: ["card", card.side, card.state, isFull && "full"].filter(Boolean).join(" ") },
    tag("strong", {}, card.title),
    card.status && tag("span", { class: "status" }, card.status),
    isFull && facts.length > 0 && tag("p", { class: "facts" }, facts),
    isFull && (card.text ?? []).map((text) => tag("p", {}, text)));
}

// A card that can be pointed at, wherever it lies.
export function cardOnTable(card, isFull = false) {
  const face = cardFace(card, isFull);
  Object.assign(face, { role: "button", tabIndex: -1 }).dataset.thing = card.key;
  return face;
}

export function offerParts(offer, isFull) {
  const label = offer.label.charAt(0).toUpperCase() + offer.label.slice(1);
  const risk = offer.confirm || offer.risk;
  return [
    tag("span", { class: "label" }, label,
      offer.chance != null && tag("b", { class: "chance" }, percent(offer.chance)),
      !isFull && risk && tag("b", { class: "risk", title: risk })),
    isFull && offer.cost && tag("small", {}, `Costs ${offer.cost}`),
    isFull && offer.effect && tag("small", {}, offer.effect),
    isFull && [...new Set([offer.risk, offer.confirm])].filter(Boolean).map((text) => tag("small", { class: "risk" }, text)),
  ].flat();
}

// Only what is certain or impossible is rounded to be so.
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
}

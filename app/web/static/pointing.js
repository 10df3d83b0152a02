// Inspecting things and choosing moves on them, by mouse, touch or keyboard.

import { Inspector } from "./inspector.js";
import { centreOf, rove } from "./roving.js";

const LINGER = 300; // milliseconds before something with no moves shows its card
const FEW_MOVES = 4; // A piece with no more than these lists them all when it is picked.

export class Pointing {
  // `onPick` hears which moves are left once a piece is picked, or null when it is put down.
  constructor(root, board, onPlay, onPick) {
    Object.assign(this, { root, board, onPlay, onPick, cards: new Map(), offers: [], picked: null });
    this.inspector = new Inspector(onPlay, (offer) => this.point(offer), () => this.close());
    root.append(this.inspector.element);
    root.addEventListener("pointermove", (event) => event.pointerType !== "touch" && this.onHover(event));
    root.addEventListener("pointerleave", () => this.hover({ keys: [] }));
    root.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && this.onHover(event));
    root.addEventListener("click", (event) => this.onClick(event));
    root.addEventListener("contextmenu", (event) => this.onClick(event, true));
    root.addEventListener("keydown", (event) => this.onKey(event));
    rove(board.element, (event) => this.stopsOnBoard(event.shiftKey));
  }

  show(cards, offers) {
    this.cards = new Map(cards.map((card) => [card.key, card]));
    Object.assign(this, { offers, picked: null, hovered: null });
    clearTimeout(this.timer);
    this.inspector.hide();
    this.mark("acting", cards.filter((card) => card.state === "acting").map((card) => card.key));
    this.markOffers();
    this.point(null);
  }

  // The moves that are on offer, given the piece that has been picked.
  open() {
    return this.picked ? this.offers.filter((offer) => offer.on?.includes(this.picked)) : this.offers;
  }

  markOffers() {
    this.mark("offered", this.open().flatMap((offer) => offer.on ?? []));
    this.mark("picked", [this.picked]);
    const stops = this.stopsOnBoard(false);
    for (const stop of stops) stop.setAttribute("role", "button");
    for (const old of this.board.element.querySelectorAll("[tabindex]")) old.setAttribute("tabindex", -1);
    stops[0]?.setAttribute("tabindex", 0);
  }

  mark(name, keys) {
    const wanted = new Set(keys);
    for (const element of this.root.querySelectorAll("[data-thing]")) element.classList.toggle(name, wanted.has(element.dataset.thing));
  }

  stopsOnBoard(wantsAll) {
    const among = (kind) => [...this.board.element.querySelectorAll(`${kind}:not(text, .off)`)];
    return wantsAll || among(".offered").length === 0 ? among("[data-thing]") : among(".offered");
  }

  point(...offers) {
    const shown = offers.filter(Boolean);
    this.mark("pointed-at", shown.flatMap((offer) => offer.on ?? []));
    this.board.drawPath(shown.length === 1 ? shown[0].path : []);
  }

  // What an event is about: the things there, and the element to put their cards beside.
  subjectOf(event) {
    const { target } = event;
    if (target.dataset.offer) return { keys: [], anchor: target, offer: this.offers[target.dataset.offer] };
    if (!this.board.element.contains(target)) {
      const [anchor, answer] = [target.closest("[data-thing]"), target.closest("[data-offer]")];
      return anchor ? { keys: [anchor.dataset.thing], anchor } : { keys: [], anchor: answer, offer: this.offers[answer?.dataset.offer] };
    }
    if (event instanceof MouseEvent) return this.board.thingsAt(event.clientX, event.clientY);
    const under = this.board.thingsAt(...centreOf(target)).keys;
    return { keys: [...new Set([target.dataset.thing, ...under])], anchor: target };
  }

  // `ends` are the moves whose target is here, and `starts` those that go on to a target elsewhere.
  movesAt(keys) {
    const isHere = (offer) => offer.on?.some((key) => keys.includes(key));
    const here = [this.open(), this.offers].map((offers) => offers.filter(isHere)).find((offers) => offers.length > 0) ?? [];
    const ends = here.filter((offer) => keys.includes(offer.on.at(-1)));
    return { ends, starts: here.filter((offer) => !ends.includes(offer)) };
  }

  cardsOf(keys) {
    return keys.map((key) => this.cards.get(key)).filter(Boolean);
  }

  onHover(event) {
    if (!this.inspector.element.contains(event.target)) this.hover(this.subjectOf(event));
  }

  hover({ keys, anchor, offer }) {
    const { ends, starts } = this.movesAt(keys);
    // A card that was pinned only to be read gives way to a move, which must be seen before it is made.
    const isHeld = this.inspector.isPinned && (this.inspector.hasChoices() || ends.length === 0);
    if (isHeld || anchor === this.hovered) return;
    this.hovered = anchor;
    clearTimeout(this.timer);
    this.inspector.hide();
    this.point(offer, ...ends);
    const advice = ends.length === 1 ? "Click to do this." : ends.length > 1 ? "Click to choose." : starts.length > 0 ? "Click to pick this, then a target." : "";
    if (offer && !anchor.classList.contains("full")) this.inspector.hover(anchor, [], [offer], "");
    else if (ends.length > 0) this.inspector.hover(anchor, this.cardsOf(keys), ends, advice);
    else if (keys.length > 0) this.timer = setTimeout(() => this.inspector.hover(anchor, this.cardsOf(keys), [], advice), LINGER);
  }

  onKey(event) {
    if (event.key === "Escape" && (this.picked || !this.inspector.element.hidden)) return this.close();
    if (!event.target.dataset.thing || !["Enter", " ", "i"].includes(event.key)) return;
    event.preventDefault();
    this.choose(this.subjectOf(event), event, event.key === "i");
  }

  onClick(event, onlyLooks = false) {
    if (event.composedPath().includes(this.inspector.element)) return;
    const subject = this.subjectOf(event);
    if (onlyLooks && subject.keys.length > 0) event.preventDefault();
    // A finger cannot hover, so its first tap shows what a move would do.
    const isBlind = event.pointerType === "touch";
    if (subject.keys.length > 0) return this.choose(subject, event, onlyLooks || isBlind);
    if (!subject.offer || onlyLooks) return this.close();
    const { cost, effect, risk } = subject.offer;
    const hidesMore = (cost || effect || risk) && !subject.anchor.classList.contains("full");
    if (isBlind && hidesMore) this.inspector.pin(subject.anchor, [], [subject.offer], "");
    else this.onPlay(subject.offer, event);
  }

  choose({ keys, anchor }, event, onlyLooks) {
    const { ends, starts } = this.movesAt(keys);
    if (ends.length === 1 && !onlyLooks && (starts.length === 0 || this.picked)) return this.onPlay(ends[0], event);
    const piece = keys.find((key) => starts.some((offer) => offer.on.includes(key)));
    const listed = ends.length + starts.length <= FEW_MOVES ? [...ends, ...starts] : ends;
    clearTimeout(this.timer);
    if (piece) this.pick(piece === this.picked ? null : piece);
    // With nothing to choose here, the card would only hide the targets.
    if (piece && listed.length === 0 && !onlyLooks) return this.inspector.hide();
    this.returnTo = anchor;
    this.inspector.pin(anchor, this.cardsOf(keys), listed, this.picked && piece ? "Or click one of its outlined targets." : "");
    if (event instanceof KeyboardEvent) this.inspector.element.querySelector("button").focus();
  }

  pick(key) {
    this.picked = key;
    this.markOffers();
    this.onPick(key && { title: this.cards.get(key)?.title, offers: this.open() });
  }

  close() {
    const hadFocus = this.inspector.element.contains(document.activeElement);
    if (hadFocus) this.returnTo?.focus();
    if (this.picked && !hadFocus) this.pick(null);
    this.inspector.hide();
    this.point(null);
  }
}

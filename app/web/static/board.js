// Draws any game's scene, and lets its legal moves be picked by mouse or keyboard.

import { readStored, store } from "./api.js";
import { button, fill, tag } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const EDGE_MARGIN = 100; // pixels
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  // `onPoint` hears which action the pointer or the focus is on, or null.
  constructor(onPick = () => {}, onPoint = () => {}) {
    Object.assign(this, { onPick, onPoint, drawn: null, layers: null });
    this.element = tag("section", { class: "board", "aria-label": "The board" });
    this.notes = tag("section", { class: "notes", "aria-label": "The state of play", tabindex: 0 });
    this.switches = tag("footer", { class: "switches" });
    this.notes.append(this.switches);
    this.zoomer = button("Zoom", () => this.zoom(), { "aria-pressed": "false", "aria-keyshortcuts": "z" });
    this.hidden = new Set(readStored("hidden layers", []));
    this.element.addEventListener("keydown", (event) => this.onKey(event));
  }

  show({ svg, notes, layers }, actions = []) {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    this.markChanges(picture);
    const { scrollLeft, scrollTop } = this.element;
    fill(this.element, picture).scrollTo(scrollLeft, scrollTop);
    this.enableActions(new Map(actions.map(({ id, name }) => [id, name])));
    for (const old of this.notes.querySelectorAll("div")) old.remove();
    this.switches.before(...notes.map((lines) => tag("div", {}, lines.map((line) => tag("p", {}, line)))));
    for (const name of layers) this.addSwitch(name);
    this.notes.hidden = notes.length + this.switches.children.length === 0;
    this.hideLayers();
    this.bringIntoView();
  }

  zoom() {
    this.zoomer.ariaPressed = this.element.classList.toggle("zoomed");
    this.bringIntoView();
  }

  // A zoomed board follows the player's moves, or else what has just changed.
  bringIntoView() {
    if (!this.element.classList.contains("zoomed")) return;
    const shape = this.shapes()[0] ?? this.element.querySelector(".new");
    const [inner, outer] = [shape?.getBoundingClientRect(), this.element.getBoundingClientRect()];
    if (!inner) return;
    const room = Math.min(inner.left - outer.left, outer.right - inner.right, inner.top - outer.top, outer.bottom - inner.bottom);
    if (room < EDGE_MARGIN) shape.scrollIntoView({ block: "center", inline: "center" });
  }

  // What is new fades in, which draws the eye to the last move.
  markChanges(picture) {
    const drawn = new Set();
    for (const shape of picture.children) {
      const markup = shape.outerHTML;
      const isPiece = !shape.dataset.action && !shape.dataset.layer;
      if (this.drawn && isPiece && !this.drawn.has(markup)) shape.classList.add("new");
      drawn.add(markup);
    }
    this.drawn = drawn;
  }

  enableActions(names) {
    for (const shape of this.shapes()) {
      const action = Number(shape.dataset.action);
      if (!names.has(action)) {
        delete shape.dataset.action;
        continue;
      }
      shape.append(fill(document.createElementNS(SVG, "title"), names.get(action)));
      shape.setAttribute("role", "button");
      shape.setAttribute("tabindex", -1);
      shape.onclick = (event) => this.onPick(action, event);
      shape.onmouseenter = shape.onfocus = () => this.onPoint(action);
      shape.onmouseleave = shape.onblur = () => this.onPoint(null);
    }
    this.shapes()[0]?.setAttribute("tabindex", 0);
  }

  shapes() {
    return [...this.element.querySelectorAll("[data-action]")];
  }

  actions() {
    return new Set(this.shapes().map((shape) => Number(shape.dataset.action)));
  }

  onKey(event) {
    const shape = event.target.closest("[data-action]");
    if (!shape) return;
    if (event.key === "Enter" || event.key === " ") this.onPick(Number(shape.dataset.action), event);
    else if (Object.hasOwn(ARROWS, event.key)) nearest(shape, this.shapes(), ARROWS[event.key])?.focus();
    else return;
    event.preventDefault();
  }

  addSwitch(name) {
    if ([...this.switches.children].some((label) => label.textContent === name)) return;
    const onchange = ({ target }) => {
      this.hidden[target.checked ? "delete" : "add"](name);
      store("hidden layers", [...this.hidden]);
      this.hideLayers();
    };
    this.switches.append(tag("label", {}, tag("input", { type: "checkbox", checked: !this.hidden.has(name), onchange }), name));
  }

  hideLayers() {
    for (const shape of this.element.querySelectorAll("[data-layer]")) {
      shape.classList.toggle("off", this.hidden.has(shape.dataset.layer));
    }
  }
}

function nearest(from, shapes, [right, down]) {
  const centre = (shape) => {
    const { x, y, width, height } = shape.getBBox();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = centre(from);
  const cost = (shape) => {
    const [across, along] = centre(shape).map((value, axis) => value - [x, y][axis]);
    const ahead = across * right + along * down;
    return ahead > 1 ? ahead + 2 * Math.abs(across * down + along * right) : Infinity;
  };
  return shapes.filter((shape) => cost(shape) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

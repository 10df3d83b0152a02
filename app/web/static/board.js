// Draws any game's scene, with its overlays, its zoom and the trails of what has just happened.

import { readStored, store } from "./api.js";
import { button, fill, shape, tag } from "./dom.js";
import { animate, trailOf } from "./motions.js";

const EDGE_MARGIN = 60; // pixels
const MOST_TRAILS = 30;
const TRAILS = "Trails";
const SMALLEST_SCALE = 0.5; // Below this, a board starts zoomed.

export class Board {
  constructor() {
    this.element = tag("section", { class: "board", "aria-label": "The board" });
    this.switches = tag("footer", { class: "switches" });
    this.zoomer = button("Zoom", () => this.zoom(), { "aria-pressed": "false", "aria-keyshortcuts": "z" });
    this.hidden = new Set(readStored("hidden layers", []));
  }

  show({ svg, layers, news }) {
    const isFirst = !this.picture;
    this.picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    this.markChanges();
    // What came before a headline may have happened on another map.
    const motions = news.slice(news.findLastIndex((line) => line.headline) + 1).flatMap((line) => line.motions ?? []);
    const trails = shape("g", { "data-layer": TRAILS }, motions.slice(-MOST_TRAILS).map(trailOf));
    this.path = shape("polyline", { class: "path" });
    this.picture.append(trails, this.path);
    const { scrollLeft, scrollTop } = this.element;
    fill(this.element, this.picture).scrollTo(scrollLeft, scrollTop);
    const { width, height } = this.picture.viewBox.baseVal;
    this.aspect = width / height;
    this.element.style.setProperty("--width", `${width}px`);
    for (const name of [...layers, ...(motions.length > 0 ? [TRAILS] : [])]) this.addSwitch(name);
    this.hideLayers();
    if (isFirst && innerWidth / width < SMALLEST_SCALE) this.zoom();
  }

  async play(motions, duration) {
    for (const motion of motions) {
      const playing = animate(this.picture, motion, duration);
      this.reveal(motion.points.at(-1));
      await playing;
    }
  }

  drawPath(points = []) {
    this.path?.setAttribute("points", points.join(" "));
  }

  // The keys of all that lies under a point of the screen, the topmost first.
  thingsAt(x, y) {
    const shapes = document.elementsFromPoint(x, y).filter((one) => this.element.contains(one) && one.dataset.thing);
    return { keys: [...new Set(shapes.map((one) => one.dataset.thing))], anchor: shapes[0] };
  }

  zoom() {
    this.zoomer.ariaPressed = this.element.classList.toggle("zoomed");
    this.bringIntoView();
  }

  // A zoomed board follows the player's moves, or else what has just changed.
  bringIntoView() {
    const target = [".acting", ".offered", ".new"].map((kind) => this.element.querySelector(kind)).find(Boolean);
    const box = target?.getBBox();
    if (box) this.reveal([box.x + box.width / 2, box.y + box.height / 2]);
  }

  reveal([x, y]) {
    if (!this.element.classList.contains("zoomed")) return;
    const [at, frame] = [new DOMPoint(x, y).matrixTransform(this.picture.getScreenCTM()), this.element.getBoundingClientRect()];
    const room = Math.min(at.x - frame.left, frame.right - at.x, at.y - frame.top, frame.bottom - at.y);
    if (room < EDGE_MARGIN) this.element.scrollBy(at.x - frame.left - frame.width / 2, at.y - frame.top - frame.height / 2);
  }

  // What is new fades in, which draws the eye to the last move.
  markChanges() {
    const drawn = new Set();
    for (const one of this.picture.children) {
      const markup = one.outerHTML;
      const isPiece = one.getAttribute("fill") !== "none" && !one.dataset.layer;
      if (this.drawn && isPiece && !this.drawn.has(markup)) one.classList.add("new");
      drawn.add(markup);
    }
    this.drawn = drawn;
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
    for (const one of this.element.querySelectorAll("[data-layer]")) {
      one.classList.toggle("off", this.hidden.has(one.dataset.layer));
    }
  }
}

// Draws any game's scene, with its overlays, its zoom and the trails of what has just happened.

import { readStored, store } from "./api.js";
import { button, fill, shape, tag } from "./dom.js";
import { animate, trailOf } from "./motions.js";

const EDGE_MARGIN = 60; // pixels
const MOST_TRAILS = 30;
const TRAILS = "Trails";
const SMALLEST_SCALE = 0.72; // A board that would be drawn smaller than this starts zoomed.

export class Board {
  constructor() {
    this.element = tag("section", { class: "board", "aria-label": "The board" });
    this.switches = tag("footer", { class: "switches" });
    this.zoomer = button("Zoom", () => this.zoom(), { "aria-pressed": "false", "aria-keyshortcuts": "z" });
    this.hidden = new Set(readStored("hidden layers", []));
  }

  // `pieces` holds the keys of what trails are drawn under.
  show({ svg, layers, news }, pieces) {
    this.picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    this.markChanges();
    const motions = recentLines(news).flatMap((line) => line.motions ?? []);
    const trails = shape("g", { "data-layer": TRAILS }, motions.slice(-MOST_TRAILS).map(trailOf));
    const isGround = (one) => one.matches(":not(text, [fill='none'])") && !pieces.has(one.dataset.thing);
    [...this.picture.children].findLast(isGround).after(trails);
    this.path = this.picture.appendChild(shape("polyline", { class: "path" }));
    const { scrollLeft, scrollTop } = this.element;
    fill(this.element, this.picture).scrollTo(scrollLeft, scrollTop);
    const { width, height } = this.picture.viewBox.baseVal;
    this.aspect = width / height;
    this.element.style.setProperty("--width", `${width}px`);
    const names = [...layers, ...(motions.length > 0 ? [TRAILS] : [])];
    if (this.switches.textContent !== names.join("")) fill(this.switches, names.map((name) => this.switchFor(name)));
    this.hideLayers();
  }

  // Only for a new map, so that the player's own choice of zoom stands.
  fit() {
    const { width, height } = this.picture.viewBox.baseVal;
    const isSmall = Math.min(this.element.clientWidth / width, this.element.clientHeight / height) < SMALLEST_SCALE;
    if (this.size !== `${width} ${height}`) this.zoomer.ariaPressed = this.element.classList.toggle("zoomed", isSmall);
    this.size = `${width} ${height}`;
    this.bringIntoView();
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

  switchFor(name) {
    const onchange = ({ target }) => {
      this.hidden[target.checked ? "delete" : "add"](name);
      store("hidden layers", [...this.hidden]);
      this.hideLayers();
    };
    return tag("label", {}, tag("input", { type: "checkbox", checked: !this.hidden.has(name), onchange }), name);
  }

  hideLayers() {
    for (const one of this.element.querySelectorAll("[data-layer]")) {
      one.classList.toggle("off", this.hidden.has(one.dataset.layer));
    }
  }
}

// Those of this map, from the last heading but one.
function recentLines(news) {
  const here = news.slice(news.findLastIndex((line) => line.clears_board) + 1);
  const headings = [...here.keys()].filter((index) => here[index].weight === "heading");
  return here.slice(headings.at(-2) ?? 0);
}

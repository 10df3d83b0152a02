// The bar, the rules and the result, which the table and the replay viewer share.

import { showDialog, tag, words } from "./dom.js";
import { OUTCOMES, agentName, seatName } from "./names.js";
import { plainHelp, spell } from "./options.js";

const CONTROLS = {
  Controls:
    "Point at anything to read it. What is outlined in yellow has moves: point to see them, and click to make one. " +
    "A right click only looks. On a touch screen, the first tap looks.",
  Keyboard:
    "B goes to the board, C to the cards and M to the buttons. The arrows move among the things with moves, or with Shift among all. " +
    "Enter chooses, I only looks, and Esc closes. U takes a move back, H gives a hint, R opens these rules, Z zooms and S skips ahead.",
};

export function topBar(view, ...controls) {
  document.title = `${view.title} - xenogym`;
  return tag("header", { class: "bar" },
    tag("a", { href: "#/", class: "home" }, tag("img", { src: "icon.svg", alt: "" }), "Lobby"),
    tag("h1", {}, view.title, tag("small", {}, words(view.scenario))), ...controls);
}

export function showRules(parent, title, { briefing, options }) {
  const entries = (rules) => Object.entries(rules).flatMap(([heading, text]) => [tag("dt", {}, heading), tag("dd", {}, text)]);
  const chosen = options.map(({ name, value, about }) => tag("p", {}, tag("b", {}, `${words(name)}: ${spell(value)}. `), plainHelp(about)));
  return showDialog(parent, `How to play ${title}`,
    tag("dl", { class: "rules" }, entries({ ...briefing, ...(options.length > 0 && { "Options in play": chosen }), ...CONTROLS })));
}

export function endingParts(ending, game, mine = []) {
  const who = ({ seat, player }) => (mine.includes(seat) ? "You" : agentName(player));
  const row = (seat) => [seatName(seat.title, game.sides[seat.side]), who(seat), OUTCOMES[seat.outcome] ?? ""];
  return [
    tag("p", { class: "why" }, ending.why),
    tag("table", {}, ending.seats.map((seat) =>
      tag("tr", { class: seat.outcome }, row(seat).map((text) => tag("td", {}, text))))),
    tag("p", { class: "facts" }, Object.entries(ending.score ?? {}).map(([name, value]) => tag("span", {}, tag("i", {}, name), " ", value))),
  ];
}

// Choosing a game, or going back to an earlier one.

import { ask, readStored } from "./api.js";
import { fill, tag } from "./dom.js";
import { showHistory } from "./history.js";
import { Setup } from "./setup.js";

export async function showLobby(page, signal) {
  document.title = "xenogym";
  const { games, preset, problems } = await ask("games", { signal });
  const [form, history] = [tag("form", { class: "setup" }), tag("aside", { class: "history" })];
  // The last game's choices come back, unless the server has since been started with other flags.
  const last = readStored("last setup", {});
  const start = last.preset === JSON.stringify(preset) ? last : preset;
  const choose = (game) => new Setup(form, game, game.name === start.game ? start : {}, preset, signal).refresh();
  const first = games.find((game) => game.name === start.game) ?? games[0];
  const broken = problems.length > 0 && tag("details", { class: "problem" },
    tag("summary", {}, problems.length === 1 ? "One of your bots cannot be used" : `${problems.length} of your bots cannot be used`),
    problems.map((problem) => tag("p", {}, problem)));
  fill(page, tag("main", { class: "lobby" },
    tag("h1", {}, tag("img", { src: "icon.svg", alt: "" }), "xenogym"),
    tag("fieldset", { class: "boxes" }, tag("legend", {}, "Choose a game"),
      games.map((game) => box(game, game === first, () => choose(game)))),
    broken, tag("div", { class: "columns" }, form, history)));
  await Promise.all([choose(first), showHistory(history, games, signal)]);
}

function box(game, checked, onchange) {
  return tag("label", { class: "box" },
    tag("input", { type: "radio", name: "game", value: game.name, checked, onchange }),
    tag("img", { src: `api/games/${encodeURIComponent(game.name)}/picture.svg`, alt: "" }),
    tag("strong", {}, game.title), tag("small", {}, game.blurb));
}

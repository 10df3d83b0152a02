// Chooses the screen from the address. A token stays after the #, which is never sent to a server.

import { fill, showError, tag } from "./dom.js";
import { showLobby } from "./lobby.js";
import { showReplay } from "./replay.js";
import { showTable } from "./table.js";

const SCREENS = { table: showTable, replay: showReplay };
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const page = tag("div", { id: "page" });
  document.getElementById("page").replaceWith(page);
  showError(null);
  try {
    const [screen, ...parts] = location.hash.slice(2).split("/").map(decodeURIComponent);
    await (Object.hasOwn(SCREENS, screen) ? SCREENS[screen] : showLobby)(page, signal, ...parts);
  } catch (error) {
    const back = tag("a", { href: "#/" }, "Back to the lobby");
    if (!signal.aborted) fill(page, tag("main", { class: "error-page" }, tag("p", {}, error.message), back));
  }
}

addEventListener("hashchange", route);
route();

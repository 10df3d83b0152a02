// The lobby's lists of the server's open games and replays.

import { ask, openGames, replayAddress, tableAddress } from "./api.js";
import { button, field, fill, showDialog, showError, tag, words } from "./dom.js";
import { OUTCOMES, agentName } from "./names.js";

export async function showHistory(element, games, signal) {
  const [{ open }, { replays, details }] = await Promise.all([ask("open", { signal }), ask("replays?details=true", { signal })]);
  const refresh = () => showHistory(element, games, signal);
  const list = (title, items) => (items.length > 0 ? [tag("h2", {}, title), tag("ul", {}, items)] : []);
  const older = replays.slice(details.length).map((name) => ({ name }));
  fill(element,
    list("Carry on", open.map((entry) => openGame(element, entry, games, refresh))),
    list("Watch a replay", [...details, ...older].map((entry) => replay(entry, games))));
}

function titleOf({ game, scenario, name, match }, games) {
  const title = games.find((one) => one.name === game)?.title ?? game;
  return title ? `${title}: ${words(scenario)}` : (name ?? match);
}

function about({ changed, agents = [], problem }, ...more) {
  const when = changed && new Date(1000 * changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const bots = agents.length > 0 && `Bots: ${agents.map(agentName).join(", ")}`;
  return tag("small", { class: problem && "problem" }, [problem, ...more, when, bots].filter(Boolean).join(" · "));
}

function replay(entry, games) {
  const outcome = entry.seat && (entry.outcome ? `You ${OUTCOMES[entry.outcome]}` : "Unfinished");
  return tag("li", {}, tag("a", { href: replayAddress(entry.name, entry.seat) }, titleOf(entry, games)),
    about(entry, outcome, !entry.seat && entry.game && entry.name));
}

// Each person has a link of their own, since a seat shows its secrets.
function openGame(parent, entry, games, refresh) {
  const tokens = openGames.all()[entry.match]?.tokens ?? [];
  const labels = tokens.length > 1 ? ["As the first player", "As the second"] : ["Carry on"];
  const ways = tokens.map((token, number) => tag("a", { href: tableAddress(entry.match, token), class: "plain" }, labels[number]));
  const elsewhere = tokens.length === 0 && !entry.problem && button("Carry on", () => carryOn(parent, entry).catch(report));
  const remove = async () => {
    const others = entry.people > 1 ? " for everyone who plays it" : "";
    if (!confirm(`End this game${others}? Its replay is kept.`)) return;
    await ask(`open/${encodeURIComponent(entry.match)}`, { method: "DELETE" });
    openGames.drop(entry.match);
    await refresh();
  };
  return tag("li", {}, tag("strong", {}, titleOf(entry, games)), about(entry, entry.people > 1 && `${entry.people} people`),
    tag("div", { class: "buttons" }, ways, elsewhere, button("Remove", () => remove().catch(report))));
}

async function carryOn(parent, { match, people }) {
  if (people === 1) return sitDown(match, (await ask(`open/${encodeURIComponent(match)}/token`, { method: "POST" })).token);
  const [key, problem] = [tag("input", { name: "key", required: true }), tag("p", { class: "problem", role: "alert" })];
  const onsubmit = (event) => {
    event.preventDefault();
    const token = encodeURIComponent(key.value.trim());
    ask(`matches/${encodeURIComponent(match)}`, { token }).then(() => sitDown(match, token), (error) => (problem.textContent = error.message));
  };
  const help = "Your seat has secrets, so it needs your key. The Leave button at your table shows it.";
  showDialog(parent, "Take your seat",
    tag("form", { class: "setup", onsubmit }, field("Your key", key, help), problem, tag("button", { class: "primary" }, "Sit down"))).classList.add("small");
}

function sitDown(match, token) {
  openGames.add(match, { tokens: [token] });
  location.hash = tableAddress(match, token);
}

function report(error) {
  showError(error.message);
}

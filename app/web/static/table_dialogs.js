// The questions and announcements that interrupt a game.

import { openGames, readStored, replayAddress, store, tableAddress } from "./api.js";
import { offerParts } from "./cards.js";
import { button, showDialog, tag } from "./dom.js";
import { endingParts } from "./panels.js";
import { lineParts } from "./story.js";

const VERDICTS = { win: "You won", draw: "You drew", loss: "You lost" };

// Resolves to the name of the choice that was made, or to "" if the dialog was only closed.
function question(page, title, content, choices) {
  const buttons = Object.entries(choices).map(([name, label]) => button(label, () => dialog.close(name), { name }));
  const dialog = showDialog(page, title, ...content, tag("div", { class: "buttons" }, buttons));
  dialog.classList.add("small");
  buttons[0].classList.add("primary");
  buttons[0].focus();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

export async function confirmMove(page, offer) {
  const preview = tag("div", { class: "offer" }, offerParts(offer, true));
  return (await question(page, "Are you sure?", [preview], { back: "Go back", sure: "Do it anyway" })) === "sure";
}

// Resolves to whether the player wants to skip what follows.
export async function announce(page, line, canSkip) {
  const choices = { on: "Go on", ...(canSkip && { skip: "Skip ahead" }) };
  return (await question(page, line.headline, [tag("p", { class: "why" }, lineParts(line))], choices)) === "skip";
}

// Resolves to "later", "end" or "".
export async function askToLeave(page, view, token) {
  const notes = [
    "The game is saved after every move, and the lobby lists it.",
    view.seconds_left != null && "The clock runs on while you are away, so this decision may be lost.",
    view.people > 1 && ["To carry on in another browser you need your key. Keep it to yourself: ", tag("code", {}, token)],
  ];
  const choice = await question(page, "Leave the table", notes.filter(Boolean).map((note) => tag("p", {}, note)),
    { later: "Carry on later", end: view.people > 1 ? "End it for everyone" : "End it for good" });
  if (choice !== "end" || view.people === 1) return choice;
  const warning = tag("p", {}, "This ends the game for the other player too. It cannot be undone, and the replay shows everyone's secrets.");
  return question(page, "End the game for everyone?", [warning], { back: "Go back", end: "End it" });
}

export function invitations(match, token) {
  const [host, ...guests] = openGames.all()[match]?.tokens ?? [];
  return host === token ? guests : [];
}

export function invite(page, match, token) {
  store("invited", [...readStored("invited", []).slice(-63), match]);
  const links = invitations(match, token).map((guest) =>
    tag("a", { href: tableAddress(match, guest), target: "_blank", class: "primary" }, "Open the other seat"));
  const dialog = showDialog(page, "The second player",
    tag("p", {}, "This link opens their seat in a new tab. It shows their secrets, so let them click it."),
    tag("div", { class: "buttons" }, links));
  dialog.classList.add("small");
  return dialog;
}

export function showEnding(page, { ending, seat, seats, people }, game, hasLeft) {
  const ended = hasLeft || people === 1 ? "The game was ended" : "Someone else ended the game";
  const verdict = VERDICTS[ending.seats.find((player) => player.seat === seat).outcome] ?? ended;
  showDialog(page, verdict, ...endingParts(ending, game, seats),
    tag("div", { class: "buttons" },
      tag("a", { href: replayAddress(ending.replay, seat), class: "primary" }, "Watch the replay"),
      tag("a", { href: "#/", class: "plain" }, "New game"))).classList.add("small", "ending");
}

// Choosing a game and its players.

import { ask, listGames, openGames, replayAddress, tableAddress } from "./api.js";
import { button, field, fill, select, tag, words } from "./dom.js";
import { optionFields } from "./options.js";
import { showRules } from "./panels.js";

const AGENTS = {
  auto: "The rulebook's own",
  random: "Hopeless (random)",
  novice: "Easy (novice)",
  scripted: "Strong (scripted)",
  trained: "Strongest (trained)",
};
const OTHER = { marines: "aliens", aliens: "marines" };

export async function showLobby(page, signal) {
  document.title = "xenogym";
  const [{ games, preset }, { replays }] = await Promise.all([listGames(), ask("replays", { signal })]);
  const form = tag("form", { class: "setup" });
  const choose = (game) => new Setup(form, game, game.name === preset.game ? preset : {}, signal).refresh();
  const first = games.find((game) => game.name === preset.game) ?? games[0];
  fill(page, tag("main", { class: "lobby" },
    tag("h1", {}, tag("img", { src: "icon.svg", alt: "" }), "xenogym"),
    tag("fieldset", { class: "boxes" }, tag("legend", {}, "Choose a game"),
      games.map((game) => box(game, game === first, () => choose(game)))),
    tag("div", { class: "columns" }, form, history(replays))));
  await choose(first);
}

function box(game, checked, onchange) {
  return tag("label", { class: "box" },
    tag("input", { type: "radio", name: "game", value: game.name, checked, onchange }),
    tag("img", { src: `api/games/${encodeURIComponent(game.name)}/picture.svg`, alt: "" }),
    tag("strong", {}, game.title), tag("small", {}, game.blurb));
}

function history(replays) {
  const list = (title, items) => items.length > 0 && [tag("h2", {}, title), tag("ul", {}, items)];
  return tag("aside", { class: "history" },
    list("Carry on", Object.entries(openGames.all()).reverse().map(openGame)),
    list("Watch a replay", replays.map((name) => tag("li", {}, tag("a", { href: replayAddress(name) }, name)))));
}

// Each person has a link of their own, since a seat shows its secrets.
function openGame([match, { title, tokens }]) {
  const link = (token, text) => tag("a", { href: tableAddress(match, token) }, text);
  const seats = tokens.length === 1 ? [link(tokens[0], title)] : [title, link(tokens[0], "as the first player"), link(tokens[1], "as the second")];
  const forget = () => {
    if (!confirm("Take this game off the list? Only its address will lead back to it.")) return;
    openGames.drop(match);
    item.remove();
  };
  const item = tag("li", {}, seats, button("Forget", forget));
  return item;
}

class Setup {
  constructor(form, game, preset, signal) {
    Object.assign(this, { form, game, signal });
    this.scenario = preset.scenario ?? Object.keys(game.scenarios)[0];
    this.options = { ...preset.options };
    this.agents = { ...preset.agents };
    this.people = [{ side: preset.side ?? "marines", seat: "" }];
    this.sides = {};
    this.asked = 0;
    this.players = tag("div", { class: "fields" });
    this.problem = tag("p", { class: "problem", role: "alert" });
    this.play = tag("button", { class: "primary", disabled: true }, "Play");
    form.onsubmit = (event) => this.start(event);
    fill(form, this.scenarioField(), this.players,
      tag("div", { class: "buttons" }, this.play, button("How to play", () => showRules(form, game))),
      this.problem,
      tag("details", { open: Object.keys(this.options).length > 0 }, tag("summary", {}, "Options"),
        tag("div", { class: "fields" }, optionFields(game, this.options, () => this.refresh()))));
  }

  scenarioField() {
    const { scenarios } = this.game;
    const choices = Object.keys(scenarios).map((name) => [name, words(name)]);
    const made = field("Scenario", select("scenario", choices, this.scenario, (name) => {
      this.scenario = name;
      made.lastChild.textContent = scenarios[name];
      this.refresh();
    }), scenarios[this.scenario]);
    return made;
  }

  variant() {
    return { game: this.game.name, scenario: this.scenario, options: this.options };
  }

  // The seats and the agents depend on the scenario and the options, so the server is asked.
  async refresh() {
    const asked = ++this.asked;
    try {
      const sides = await ask("sides", { body: this.variant(), signal: this.signal });
      if (asked !== this.asked) return;
      this.sides = sides;
      this.drawPlayers();
      this.problem.textContent = "";
      this.play.disabled = false;
    } catch (error) {
      if (asked === this.asked) this.problem.textContent = error.message;
    }
  }

  playableSides() {
    const isPlayable = (side) => this.game.secret_roles || Object.keys(this.sides[side].seats).length > 0;
    return Object.keys(this.sides).filter(isPlayable);
  }

  drawPlayers() {
    const focused = this.players.contains(document.activeElement) && document.activeElement.name;
    const playable = [...this.playableSides(), ...(this.game.secret_roles ? [""] : [])];
    for (const person of this.people) {
      if (!playable.includes(person.side)) person.side = playable[0];
      if (!this.sides[person.side]?.seats[person.seat]) person.seat = "";
    }
    fill(this.players,
      this.seatFields(this.people[0], "you", "Your side", "Your seat"),
      this.friendField(),
      this.people[1] ? this.seatFields(this.people[1], "friend", "Their side", "Their seat") : [],
      this.sidesWithAgents().map((side) => this.agentField(side)));
    if (focused) this.form.elements[focused]?.focus();
  }

  seatFields(person, who, sideLabel, seatLabel) {
    const change = (key) => (value) => {
      person[key] = value;
      this.drawPlayers();
    };
    const sides = this.playableSides().map((side) => [side, this.game.sides[side]]);
    if (this.game.secret_roles && sides.length > 1) sides.push(["", "Dealt in secret"]);
    const seats = Object.entries(this.sides[person.side]?.seats ?? {});
    return [
      field(sideLabel, select(`${who}-side`, sides, person.side, change("side"))),
      seats.length > 1 && field(seatLabel, select(`${who}-seat`, [["", "All of them"], ...seats], person.seat, change("seat"))),
    ];
  }

  friendField() {
    const choices = [["1", "Just me"], ["2", "Two, in two tabs"]];
    return field("People", select("people", choices, String(this.people.length), (count) => {
      const [me] = this.people;
      this.people = count === "1" ? [me] : [me, { side: OTHER[me.side] ?? "", seat: "" }];
      this.drawPlayers();
    }));
  }

  // Opponents come first. A side that people hold whole needs no agent.
  sidesWithAgents() {
    const isTaken = (side) => {
      const held = this.people.filter((person) => person.side === side);
      const seats = Object.keys(this.sides[side].seats).length;
      return seats > 0 && (held.some((person) => !person.seat) || held.length >= seats);
    };
    const mine = this.people[0].side;
    return Object.keys(this.sides).filter((side) => !isTaken(side)).sort((a, b) => (a === mine) - (b === mine));
  }

  agentField(side) {
    const hasPerson = this.people.some((person) => person.side === side);
    const names = this.sides[side].agents.filter((name) => name !== "auto" || !hasPerson);
    if (!names.includes(this.agents[side])) this.agents[side] = ["auto", "scripted", ...names].find((name) => names.includes(name));
    const mine = this.people[0].side;
    const isAlone = Object.keys(this.sides).length === 1;
    const label = isAlone ? "The other players" : !mine ? this.game.sides[side] : side === mine ? "Teammates" : "Opponent";
    const choices = names.map((name) => [name, Object.hasOwn(AGENTS, name) ? AGENTS[name] : `Yours: ${name}`]);
    return field(label, select(side, choices, this.agents[side], (name) => (this.agents[side] = name)));
  }

  async start(event) {
    event.preventDefault();
    const sharesSide = this.people[1]?.side === this.people[0].side && this.people.every((person) => !person.seat);
    const people = this.people.map(({ side, seat }, number) => ({
      side: side || null,
      seats: seat ? [seat] : sharesSide && number === 0 ? "one" : null,
    }));
    const agents = Object.fromEntries(this.sidesWithAgents().map((side) => [side, this.agents[side]]));
    this.play.disabled = true;
    try {
      const { match, tokens } = await ask("matches", { body: { ...this.variant(), people, agents } });
      const when = new Date().toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      openGames.add(match, { title: `${this.game.title}, ${when}`, tokens });
      location.hash = tableAddress(match, tokens[0]);
    } catch (error) {
      this.problem.textContent = error.message;
    }
    this.play.disabled = false;
  }
}

// The form that sets up a game: its scenario, its options and its players.

import { ask, openGames, store, tableAddress } from "./api.js";
import { button, field, fill, select, tag, words } from "./dom.js";
import { agentName } from "./names.js";
import { optionFields } from "./options.js";
import { showRules } from "./panels.js";

const OTHER = { marines: "aliens", aliens: "marines" };
const ADAPTS = "It gets harder as you win and easier as you lose, until the server stops.";

export class Setup {
  // `start` holds the first choices, and `preset` those that the server was started with.
  constructor(form, game, start, preset, signal) {
    Object.assign(this, { form, game, preset, signal });
    this.scenario = start.scenario ?? Object.keys(game.scenarios)[0];
    this.options = { ...start.options };
    this.agents = { ...start.agents };
    this.people = start.people ?? [{ side: start.side ?? "marines", seat: "" }];
    this.sides = {};
    this.asked = 0;
    this.players = tag("div", { class: "fields" });
    this.problem = tag("p", { class: "problem", role: "alert" });
    this.play = tag("button", { class: "primary", disabled: true }, "Play");
    form.onsubmit = (event) => this.start(event);
    fill(form, this.scenarioField(), this.players,
      tag("div", { class: "buttons" }, this.play, button("How to play", () => this.showRules())),
      this.problem,
      tag("details", { open: Object.keys(this.options).length > 0 }, tag("summary", {}, "Options"),
        tag("div", { class: "fields" }, optionFields(game, this.options, () => this.refresh()))));
  }

  showRules() {
    const rules = (this.sides[this.people[0].side] ?? Object.values(this.sides)[0])?.rules;
    if (rules) showRules(this.form, this.game.title, rules);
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
    const { agents, levels } = this.sides[side];
    const others = agents.filter((name) => (name === "auto" ? !hasPerson : name !== "trained" || levels.length === 0));
    const names = [...others.filter((name) => name === "auto"), ...levels, ...others.filter((name) => name !== "auto")];
    if (this.agents[side] === "trained" && levels.length > 0) this.agents[side] = levels.at(-2);
    const mine = this.people[0].side;
    // A first opponent is of middling strength, and first teammates are the best.
    const usual = ["auto", side === mine && Object.keys(this.sides).length > 1 ? levels.at(-2) : levels[2], "scripted", ...names];
    if (!names.includes(this.agents[side])) this.agents[side] = usual.find((name) => names.includes(name));
    const isAlone = Object.keys(this.sides).length === 1;
    const label = isAlone ? "The other players" : !mine ? this.game.sides[side] : side === mine ? "Teammates" : "Opponent";
    const choose = (name) => {
      this.agents[side] = name;
      this.drawPlayers();
    };
    const choices = names.map((name) => [name, agentName(name)]);
    return field(label, select(side, choices, this.agents[side], choose), this.agents[side] === "adaptive" && ADAPTS);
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
      openGames.add(match, { tokens });
      store("last setup", { ...this.variant(), people: this.people, agents, preset: JSON.stringify(this.preset) });
      location.hash = tableAddress(match, tokens[0]);
    } catch (error) {
      this.problem.textContent = error.message;
    }
    this.play.disabled = false;
  }
}

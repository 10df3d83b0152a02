// The fields for a game's options. Only what the player changes is put into `values`.

import { field, select, tag, words } from "./dom.js";

const CONTROLS = { choice, number, words: freeText };
const MARKUP = /`| \([A-Z0-9]+-\d+[^)]*\)/g; // of the docs: code marks, and the ids of rules

export function optionFields(game, values, onchange) {
  return game.options.filter(isOpen).map((option) => {
    const set = (value) => {
      if (value === undefined) delete values[option.name];
      else values[option.name] = value;
      onchange();
    };
    const control = CONTROLS[option.kind](option, values[option.name], set);
    return field(words(option.name), control, plainHelp(option.about));
  });
}

export function plainHelp(about) {
  return about.replace(MARKUP, "");
}

function isOpen(option) {
  return option.kind !== "choice" || option.choices.some((other) => String(other) !== option.default);
}

export function spell(value) {
  if (Array.isArray(value)) return value.map(spell).join(", ");
  return { true: "Yes", false: "No", unset: "Usual", "[]": "Usual" }[value] ?? words(value);
}

function choice(option, value, set) {
  const others = option.choices.filter((other) => String(other) !== option.default);
  const choices = [["", spell(option.default)], ...others.map((other) => [String(other), spell(other)])];
  return select(`option-${option.name}`, choices, String(value), (text) => set(others.find((other) => String(other) === text)));
}

function number(option, value, set) {
  const onchange = ({ target }) => set(target.value === "" ? undefined : Number(target.value));
  const limits = { min: option.low, max: option.high, step: "any" };
  return tag("input", { type: "number", name: `option-${option.name}`, value, placeholder: spell(option.default), onchange, ...limits });
}

function freeText(option, value, set) {
  const spaced = (names) => [names].flat().join(" ");
  const example = option.choices.map(spaced).find(Boolean);
  const placeholder = example ? `Such as: ${example}` : spell(option.default);
  const onchange = ({ target }) => set(target.value.trim() || undefined);
  return tag("input", { name: `option-${option.name}`, value: value && spaced(value), placeholder, onchange });
}

// Building the page. Strings only ever become text nodes, so nobody's text is read as markup.

export function tag(name, attributes = {}, ...children) {
  return build(document.createElement(name), attributes, children);
}

export function shape(name, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

function build(element, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value === true) element.setAttribute(key, "");
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(2).filter((child) => child != null && child !== false && child !== ""));
  return element;
}

export function button(label, onclick, attributes = {}) {
  return tag("button", { type: "button", onclick, ...attributes }, label);
}

// `choices` holds pairs of a value and its label.
export function select(name, choices, chosen, onchange) {
  const options = choices.map(([value, label]) => tag("option", { value, selected: value === chosen }, label));
  return tag("select", { name, onchange: (event) => onchange(event.target.value) }, options);
}

export function field(label, control, help) {
  return tag("label", { class: "field" }, tag("span", {}, label), control, help && tag("small", {}, help));
}

export function showDialog(parent, title, ...content) {
  const dialog = tag("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  const close = button("Close", () => dialog.close(), { autofocus: true });
  fill(dialog, tag("header", {}, tag("h2", {}, title), close), ...content);
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}

export function showError(message) {
  const bar = document.getElementById("error-bar");
  bar.textContent = message ?? "";
  bar.hidden = !message;
}

// Calls `keys[key]` for a plain key press that a dialog does not take. A control keeps its arrows.
export function onKeys(signal, keys) {
  const listener = (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isTaken = (key.length > 1 && event.target.matches("input, select")) || document.querySelector("dialog[open]");
    if (isTaken || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, key)) return;
    event.preventDefault();
    keys[key]();
  };
  addEventListener("keydown", listener, { signal });
}

export function words(name) {
  const text = String(name).replaceAll("_", " ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// A group of things is one stop for Tab, and the arrows move within it.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// `members(event)` gives the elements that an arrow may reach.
export function rove(container, members) {
  container.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(ARROWS, event.key) || !event.target.dataset.thing) return;
    event.preventDefault();
    const all = members(event);
    const [right, down] = ARROWS[event.key];
    // Things that lie on top of each other are reached in their order.
    const twin = all[all.indexOf(event.target) + right + down];
    const next = twin && distance(twin, event.target) < 1 ? twin : nearest(event.target, all, right, down);
    if (!next) return;
    next.setAttribute("tabindex", -1);
    next.focus();
  });
}

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function distance(one, other) {
  const [[x, y], [u, v]] = [centreOf(one), centreOf(other)];
  return Math.hypot(x - u, y - v);
}

function nearest(from, elements, right, down) {
  const [x, y] = centreOf(from);
  const costs = elements.map((element) => {
    const [across, along] = centreOf(element).map((value, axis) => value - [x, y][axis]);
    const ahead = across * right + along * down;
    return ahead > 1 ? ahead + 2 * Math.abs(across * down + along * right) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? elements[costs.indexOf(least)] : null;
}

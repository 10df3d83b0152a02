// Pieces acting one at a time on the picture of the last position, and the trails that they leave.

import { shape } from "./dom.js";

const GHOST = 12; // the radius of a piece that is not in the picture yet
const LONGEST_WALK = 6; // A longer path is walked faster.

export async function animate(picture, { kind, points, piece = "", side }, duration) {
  const [[x, y], trail] = [points[0], trailOf({ kind, points, side })];
  if (kind === "appear") return settle(fade([ghost(picture, points[0], piece, side)], 0, 1, duration));
  if (kind === "leave") return settle(fade(partsAt(picture, piece, points[0]), 1, 0, duration), picture, trail);
  if (kind === "strike") return settle(fade([picture.appendChild(trail)], 0.2, 1, duration));
  const found = partsAt(picture, piece, points[0]);
  // A map that grows may shift under its pieces, so one that is named in full is found anywhere.
  const named = [...picture.querySelectorAll("[data-thing]:not(.ghost)")].filter((part) => part.dataset.thing === piece);
  const parts = [found, named].find((some) => some.length > 0) ?? [ghost(picture, points[0], piece, side)];
  const walks = parts.map((part) => {
    const [right, down] = part.shift ?? [0, 0];
    const shifts = points.map(([u, v]) => [right + u - x, down + v - y]);
    part.shift = shifts.at(-1);
    const time = (duration * Math.min(points.length - 1, LONGEST_WALK)) / 2;
    return picture.appendChild(part).animate(shifts.map(([u, v]) => ({ transform: `translate(${u}px, ${v}px)` })), { duration: time, fill: "forwards" });
  });
  return parts === named ? settle(walks) : settle(walks, picture, trail);
}

export function trailOf({ kind, points, side }) {
  const [x, y] = points.at(-1);
  const line = `M${points.join("L")}`;
  const ring = (radius, [u, v]) => `M${u - radius},${v}a${radius},${radius} 0 1,0 0,-0.1`;
  const cross = `M${x - 6},${y - 6}l12,12m0,-12l-12,12`;
  const paths = { move: ring(2, points[0]) + shortened(points), strike: line + ring(5, [x, y]), leave: cross, appear: ring(GHOST + 7, [x, y]) };
  return shape("path", { d: paths[kind], class: `trail ${kind} ${side}` });
}

// A trail stops short of its piece, whose name it would cross out.
function shortened(points) {
  const [[x, y], [u, v]] = [points.at(-2) ?? points[0], points.at(-1)];
  const kept = Math.max(0, 1 - GHOST / Math.hypot(u - x, v - y));
  return `M${[...points.slice(0, -1), [x + (u - x) * kept, y + (v - y) * kept]].join("L")}`;
}

async function settle(animations, picture, trail) {
  await Promise.allSettled(animations.map((animation) => animation.finished));
  picture?.append(trail);
}

function fade(parts, from, to, duration) {
  for (const part of parts) part.isGone = to === 0;
  return parts.map((part) => part.animate({ opacity: [from, to] }, { duration, fill: "forwards" }));
}

function ghost(picture, [x, y], piece, side) {
  const outline = side === "aliens" ? `M${x},${y - GHOST}l${GHOST},${GHOST}l-${GHOST},${GHOST}l-${GHOST},-${GHOST}z` : `M${x - GHOST},${y}a${GHOST},${GHOST} 0 1,0 0,-0.1z`;
  return picture.appendChild(shape("path", { d: outline, class: `ghost ${side}`, "data-thing": piece }));
}

// The shapes of the one piece, among those whose keys start so, that stands nearest to the point.
function partsAt(picture, piece, [x, y]) {
  const away = (part) => {
    const [box, [right, down]] = [part.getBBox(), part.shift ?? [0, 0]];
    return Math.hypot(box.x + box.width / 2 + right - x, box.y + box.height / 2 + down - y);
  };
  const near = [...picture.querySelectorAll("[data-thing]")]
    .filter((part) => piece && !part.isGone && part.dataset.thing.startsWith(piece) && away(part) < 2 * GHOST);
  const nearest = near.toSorted((one, other) => away(one) - away(other))[0];
  return near.filter((part) => part.dataset.thing === nearest.dataset.thing);
}

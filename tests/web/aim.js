// A point where a real click makes a move or answers a dialog: on the board at every third turn.
(turn) => {
  if (document.querySelector("dialog.ending")) return [];
  const points = (selector) => [...document.querySelectorAll(selector)].flatMap((target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const point = [x + width / 2 + (turn % 2 ? -4 : 4), y + height / 2];
    const top = document.elementFromPoint(...point);
    return target.contains(top) || (top?.closest(".board") && document.elementsFromPoint(...point).includes(target)) ? [point] : [];
  });
  const asked = points("dialog [name=sure], dialog [name=on], .inspector button.offer");
  if (asked.length > 0) return asked[0];
  if (document.querySelector("main.table").ariaBusy === "true") return null;
  const [board, buttons] = [points(".board .offered:not(text), .shelves .offered"), points(".answers > .buttons button")];
  const pool = board.length && (turn % 3 === 0 || !buttons.length) ? board : buttons;
  return pool[pool === board ? (turn * 7) % pool.length : 0] ?? points(".inspector .close")[0] ?? null;
}

// Text is cut off if it lies outside the screen, or outside a box that does not scroll.
() => {
  const cut = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, range] = [walker.currentNode, new Range()];
    if (!text.data.trim() || !text.parentElement.checkVisibility()) continue;
    if (text.parentElement.closest(".bar :is(h1, label)")) continue;  // hidden on a phone
    if (/(\.\.|…|\[\.\.\.\])$/.test(text.data) && !text.parentElement.closest("h2, .advice")) cut.push(text.data);
    range.selectNode(text);
    let box = range.getBoundingClientRect();
    const isIn = (outer) => box.left > outer.left - 2 && box.right < outer.right + 2 &&
      box.top > outer.top - 4 && box.bottom < outer.bottom + 4;
    for (let parent = text.parentElement; parent !== document.body; parent = parent.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(parent), outer = parent.getBoundingClientRect();
      if ([overflowX, overflowY].includes("auto") && outer.height > 18) box = outer;
      else if ((overflowY !== "visible" || parent.matches(".card, .offer")) && !isIn(outer)) cut.push(text.data);
    }
    if (!isIn(new DOMRect(0, 0, innerWidth, innerHeight))) cut.push(text.data);
  }
  return cut;
}

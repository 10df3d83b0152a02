// Notes each piece that starts to walk in `walks`, with how many other pieces are walking then.
() => {
  const animate = Element.prototype.animate;
  window.walks = [];
  Element.prototype.animate = function (frames, timing) {
    const isWalking = (one) => one.playState === "running" && one.effect.getKeyframes()[0].transform;
    const others = document.getAnimations().filter((one) => isWalking(one) && one.effect.target.dataset.thing !== this.dataset.thing);
    if (frames[0]?.transform) window.walks.push({ thing: this.dataset.thing, others: others.length });
    return animate.call(this, frames, timing);
  };
}

// The labels of the offers that have neither a button that a click would reach, nor such a target.
(offers) => {
  const isReached = (element) => {
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const hits = [0.5, 0.25, 0.75].flatMap((share) => document.elementsFromPoint(x + width * share, y + height * share));
    return Math.min(width, height) >= 8 && hits.includes(element);
  };
  const turnTo = (element) => document.querySelector(`.tabs [name=${element.closest(".shelves") ? "cards" : "board"}]`).click();
  const things = Map.groupBy(document.querySelectorAll("[data-thing].offered:not(text)"), (one) => one.dataset.thing);
  return offers.filter((offer, number) => {
    const isButton = offer.is_listed || !offer.on?.length;
    const ways = isButton ? document.querySelectorAll(`.answers [data-offer="${number}"]`) : things.get(offer.on.at(-1)) ?? [];
    return ![...ways].some((way) => (turnTo(way), isReached(way)));
  }).map((offer) => offer.label);
}

// What the lobby, the table and the replays all call an agent and an outcome.

const AGENTS = {
  person: "A person",
  auto: "The rulebook's own",
  random: "Random moves",
  novice: "Novice script",
  scripted: "Careful script",
  trained: "Trained bot",
  adaptive: "Adapts to you",
};
const LEVELS = ["beginner", "casual", "steady", "skilled", "strong", "expert"];

export const OUTCOMES = { win: "won", draw: "drew", loss: "lost" };

export function agentName(spec) {
  const level = spec.match(/^trained\(level=([1-6])\)$/)?.[1];
  if (level) return `Level ${level}: ${LEVELS[level - 1]}`;
  return Object.hasOwn(AGENTS, spec) ? AGENTS[spec] : spec;
}

// A seat's title, with its side unless the two say the same.
export function seatName(title, side) {
  const bare = (text) => text.replace(/^The /, "").toLowerCase();
  return bare(title).startsWith(bare(side)) ? title : `${title} (${side})`;
}

// Talking to the server, and what this browser remembers between visits.

export class ApiError extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export async function ask(path, { method, body, token, signal } = {}) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const request = { method: method ?? (body ? "POST" : "GET"), body: JSON.stringify(body), headers, signal };
  const response = await fetch(`api/${path}`, request).catch(() => {
    throw new ApiError("offline", "The server does not answer. Start it again, and the game goes on.");
  });
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => ({ message: `The server failed (${response.status}).` }));
  if (!response.ok) throw new ApiError(answer.error, answer.message);
  return answer;
}

export async function gameNamed(name) {
  return (await ask("games")).games.find((game) => game.name === name);
}

export function readStored(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Without storage, the address still leads back to the game.
  }
}

// The open games in which this browser has a seat, as {match: {tokens}}.
export const openGames = {
  all: () => readStored("open", {}),
  add: (match, entry) => store("open", { ...openGames.all(), [match]: entry }),
  drop(match) {
    const { [match]: _, ...others } = openGames.all();
    store("open", others);
  },
};

export function tableAddress(match, token) {
  return `#/table/${encodeURIComponent(match)}/${encodeURIComponent(token)}`;
}

export function replayAddress(name, seat = "", position = 0) {
  return `#/replay/${[name, seat, position].map(encodeURIComponent).join("/")}`;
}

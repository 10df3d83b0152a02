"""How long the server takes to answer a move, with `trained` in all the other seats.

python benchmarks/replies.py [GAMES]
"""

import statistics
import subprocess
import sys
import tempfile
import time

import httpx

import xenogym


def replies(http: httpx.Client, game: str, side: str, seed: int) -> list[float]:
    """Milliseconds from sending a move to having the table after all the bots' moves."""
    agents = dict.fromkeys((xenogym.MARINES, xenogym.ALIENS), "trained")
    request = {"game": game, "people": [{"side": side}], "agents": agents, "seed": seed}
    hosted = http.post("matches", json=request).raise_for_status().json()
    path, times = f"matches/{hosted['match']}", []
    http.headers["Authorization"] = f"Bearer {hosted['tokens'][0]}"
    view = http.get(path).json()
    while view["actions"]:
        hint = http.get(f"{path}/hint", params={"agent": "scripted"}).json()
        choice, start = {"moment": hint["moment"], "action": hint["action"]}, time.perf_counter()
        view = http.post(f"{path}/moves?include=table", json=choice).raise_for_status().json()
        times.append(1000 * (time.perf_counter() - start))
    return times


def main(games: int = 3) -> None:
    print("| Game | Side | Moves | Median ms | Slowest ms |\n|---|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        command = ["-m", "xenogym", "play", "--no-browser", "--port", "0", "--out", folder]
        server = subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True)
        try:
            address = server.stdout.readline().split()[1]
            http = httpx.Client(base_url=f"{address}api/", trust_env=False, timeout=60)
            for game in xenogym.games():
                for side in (xenogym.MARINES, xenogym.ALIENS):
                    times = [
                        one for seed in range(games) for one in replies(http, game, side, seed)
                    ]
                    figures = f"{len(times)} | {statistics.median(times):.0f} | {max(times):.0f}"
                    print(f"| `{game}` | {side} | {figures} |", flush=True)
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

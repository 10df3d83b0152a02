"""Runs jobs on a real two-node Ray cluster, and kills a node in the middle of one.

`test_ray.py` starts this inside network, mount and process namespaces of its own, so that Ray can
reach nothing but loopback and leaves nothing running.
"""

import fcntl
import json
import os
import signal
import socket
import struct
import subprocess
import sys
import time
from pathlib import Path

import xenogym
from xenogym.envs.plugins import load_plugin

# Given 127.0.0.1, Ray would look for an outside address instead. These are loopback too.
HOSTS = {"head": "127.0.0.2", "second": "127.0.0.3"}
ADDRESS = "127.0.0.2:6379"
SET_FLAGS, UP = 0x8914, 0x1  # SIOCSIFFLAGS, IFF_UP
AGENT = """
import os, pathlib, sys
class Own:
    def act(self, view):
        if "ray" in sys.modules and "RAY_JOB_ID" in os.environ:
            pathlib.Path(os.environ["NODE_MARK"]).touch()
        return view.legal_actions()[-1]
"""


def start_node(name, *flags):
    """It works in a folder of its own, where the driver's modules are not to be found."""
    Path(name).mkdir()
    command = [sys.executable, "-m", "ray.scripts.scripts", "start", "--block", "--num-cpus=1"]
    command += [f"--node-ip-address={HOSTS[name]}", "--disable-usage-stats", "--num-gpus=0"]
    command += ["--object-store-memory=100000000", *flags]
    marks = {"NODE_MARK": str(Path(f"{name}.played").resolve())}
    log = Path(f"{name}.log").open("w")  # noqa: SIM115
    node = subprocess.Popen(
        command, cwd=name, env=os.environ | marks, stdout=log, stderr=log, start_new_session=True
    )
    while "Ray runtime started" not in Path(f"{name}.log").read_text():
        assert node.poll() is None, Path(f"{name}.log").read_text()
        time.sleep(0.2)
    return node


def kill_node(node):
    """Ray puts workers in groups of their own, but they stay in the node's session."""
    for process in [int(path.name) for path in Path("/proc").glob("[0-9]*")]:
        try:
            if os.getsid(process) == node.pid:
                os.kill(process, signal.SIGKILL)
        except ProcessLookupError:
            pass


def keep_ray_at_home():
    """Nothing could leave this namespace, but Ray should not even try."""
    assert [name for _, name in socket.if_nameindex()] == ["lo"] and os.getpid() == 1
    fcntl.ioctl(socket.socket(), SET_FLAGS, struct.pack("16sh22x", b"lo", UP))
    # Without this file, a head node asks cloud metadata services even with usage statistics off.
    os.environ["HOME"] = str(Path.cwd())
    Path("ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
    hosts = "".join(f"{address} {name}\n" for name, address in HOSTS.items())
    hosts += f"127.0.0.1 localhost {socket.gethostname()}\n"
    for name, text in {"hosts": hosts, "resolv.conf": "nameserver 127.0.0.1\n"}.items():
        Path(name).write_text(text)
        subprocess.run(["mount", "--bind", name, f"/etc/{name}"], check=True)  # in here only


def plugin_study(ray):
    """The nodes have no way to the plugin's folder."""
    source = (Path(__file__).parents[1] / "examples" / "salvage.py").read_text()
    Path("plugins").mkdir(exist_ok=True)
    Path("plugins/wreck.py").write_text(source.replace('"salvage"', '"wreck"'))
    load_plugin("plugins/wreck.py")
    return xenogym.evaluate.difficulty("wreck", games=60, ray=ray).to_dict()


def main(zone, bot, ray_folder):
    keep_ray_at_home()
    files = {"zone.txt": Path(zone).read_bytes(), "my.bot": Path(bot).read_bytes()}
    files["own.py"] = AGENT.encode()
    for name, data in files.items():
        Path(name).write_bytes(data)
    agents = {"marines": ["own:Own", "novice"], "aliens": "my.bot"}
    job = {**agents, "zone": "zone.txt", "sweep": {"rounds": [8, 12]}, "games": 600}
    tuning = {"stages": [{"steps": 64, "ppo": {"n_envs": 2, "batch_size": 32}}]}
    job["train"] = tuning | {"evaluation": {"games": 2}}
    here = xenogym.evaluate.difficulty("escape", **job)

    start_node("head", "--head", "--include-dashboard=false", f"--temp-dir={ray_folder}")
    second = start_node("second", f"--address={ADDRESS}")
    killed_at = []

    def meddle(label, done, total):
        for name in files:
            Path(name).unlink(missing_ok=True)  # so the nodes can have only what was sent to them
        if label == "Playing" and Path("second.played").exists() and not killed_at:
            kill_node(second)
            killed_at.append(done / total)

    there = xenogym.evaluate.difficulty("escape", **job, ray=ADDRESS, progress=meddle)
    nodes = sorted(path.stem for path in Path().glob("*.played"))
    found = {"here": here.to_dict(), "there": there.to_dict(), "killed_at": killed_at}
    found["plugin"] = [plugin_study(ray) for ray in (None, ADDRESS)]
    Path("found.json").write_text(json.dumps(found | {"nodes": nodes}))


if __name__ == "__main__":
    main(*sys.argv[1:])

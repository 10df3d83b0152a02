import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from escape_rig import LAB

ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--kill-child", "--mount-proc"]
SETTINGS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "disabled",
    "RAY_health_check_period_ms": "500",  # so that a dead node is noticed sooner
    "PYTHONUNBUFFERED": "1",
}


def can_isolate():
    return shutil.which("unshare") and subprocess.run([*ISOLATED, "true"]).returncode == 0


@pytest.mark.skipif(not can_isolate(), reason="Ray is only started in a namespace of its own")
def test_a_two_node_cluster_gives_the_same_results_though_a_node_is_killed(tmp_path, alien_run):
    script = Path(__file__).with_name("ray_trial.py")
    with tempfile.TemporaryDirectory() as short_path:  # Ray's sockets need one
        command = [*ISOLATED, sys.executable, script, LAB, alien_run.best_bot, short_path]
        subprocess.run(command, cwd=tmp_path, env=os.environ | SETTINGS, timeout=400, check=True)
    found = json.loads((tmp_path / "found.json").read_text())
    assert found["nodes"] == ["head", "second"] and found["killed_at"][0] < 0.9
    assert found["there"] == found["here"]
    assert found["plugin"][0] == found["plugin"][1] and len(found["plugin"][1]["cells"]) == 2
    assert len(found["there"]["cells"]) == 6 and not found["there"]["failures"]


def test_a_cluster_that_is_not_there_is_refused_at_once(cli):
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))  # bound but not listening, so it refuses
        address = f"127.0.0.1:{own.getsockname()[1]}"
        status, _, messages = cli("evaluate", "salvage", "--ray", address)
    assert status == 2 and "no cluster answers" in messages
    assert "HOST:PORT or auto" in cli("benchmark", "salvage", "--ray", "local")[2]
    assert "not both" in cli("benchmark", "salvage", "--ray", "auto", "--workers", 2)[2]

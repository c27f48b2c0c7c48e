"""A throwaway nginx on loopback, running a configuration from deploy/."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.room import WAIT_SECONDS

DEPLOY = Path(__file__).parent.parent / "deploy"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, name, port, replacements):
    """Runs deploy/NAME with each key of `replacements` replaced, until it listens on `port`."""
    program = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "needs nginx: apt install nginx-light"
        )
    site = (DEPLOY / name).read_text()
    for old, new in replacements.items():
        assert old in site, old
        site = site.replace(old, str(new))
    temporary = "".join(f"{kind}_temp_path {folder / kind};" for kind in _TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log off; {temporary}\n{site}\n}}"
    )
    command = [program, "-e", folder / "nginx.log", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            deadline = time.monotonic() + WAIT_SECONDS
            while not _listening(port):
                assert process.poll() is None, (folder / "nginx.log").read_text()
                assert time.monotonic() < deadline
                time.sleep(0.02)
            yield
        finally:
            process.kill()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

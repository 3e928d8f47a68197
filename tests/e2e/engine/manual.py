"""The commands that the documents give, so that the tests run what a host would type."""

import os
import re
import subprocess
from pathlib import Path

from harness.programs import REPOSITORY, environment


def recipe(page: str, phrase: str) -> str:
    """The one block of shell commands on that page that holds the phrase."""
    blocks: list[str] = re.findall(r"^```sh\n(.*?)^```", (REPOSITORY / page).read_text(), re.MULTILINE | re.DOTALL)
    (block,) = [block for block in blocks if phrase in block]
    return block


def shell(script: str, folder: Path | None = None) -> str:
    """Stops at the first command that fails. The Compose settings of whoever runs the tests stay out."""
    variables = {name: value for name, value in environment().items() if not re.match("COMPOSE_|SITE$|WEB$", name)}
    if os.geteuid() == 0:
        script = script.replace("sudo ", "")
    done = subprocess.run(["bash", "-euo", "pipefail", "-c", script], cwd=folder, env=variables, text=True,
                          stdin=subprocess.DEVNULL, capture_output=True)
    assert done.returncode == 0, f"{script}\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
    return done.stdout

"""Opens JupyterLab on a learner's work folder."""

import socket
from contextlib import suppress
from pathlib import Path
from typing import Any

lazy from jupyter_server.serverapp import list_running_servers
lazy from jupyterlab.labapp import LabApp


def address_of_open_lab(folder: Path) -> str | None:
    """Two servers on one folder would save over each other."""
    for server in list_running_servers():
        if Path(server["root_dir"]).resolve() == folder:
            # The record of a server outlives a crash, and its process id may be in use again.
            with suppress(OSError), socket.create_connection((server["hostname"], server["port"]), timeout=2):
                return f"{server['url']}lab?token={server['token']}"
    return None


def open_lab(folder: Path) -> None:
    # Its usual log would push the instructions off the screen.
    options = ["--allow-root", "--log-level=ERROR", f"--notebook-dir={folder}"]
    settings = {"page_config_hook": _without_nbgrader}
    LabApp.initialize_server(options, tornado_settings=settings).start()  # type: ignore[no-untyped-call]


def _without_nbgrader(handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """Its Validate button and its menus are for a class, and would mislead someone on their own."""
    others = [found for found in page["federated_extensions"] if found["name"] != "@jupyter/nbgrader"]
    return page | {"federated_extensions": others}

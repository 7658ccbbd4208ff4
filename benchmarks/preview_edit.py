"""Seconds from saving a one-card edit in a copy of Monjan to that card's new picture having been fetched.

The real command runs in a process of its own, and this asks it what the page asks, in the same order.
"""

import http.client
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cardgen.base.project import GAME_FILE, bundled_root

EDITS = 9
CARD, NAME = "fire-2", "Embercap"
# What the page asks for at its usual zoom, on a screen of double density.
PIXELS = 576
IN_SIGHT = 18


def measure() -> float:
    """The median of EDITS edits."""
    with tempfile.TemporaryDirectory() as folder:
        for part in ("data", "templates", "assets"):
            shutil.copytree(bundled_root() / part, Path(folder, part))
        command = [sys.executable, "-m", "cardgen", "preview", "monjan", "-C", folder, "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http://(\S+)/", server.stdout.readline())[1]
                return statistics.median(_time_edits(address, Path(folder, GAME_FILE)))
            finally:
                server.terminate()


def _time_edits(address: str, game_file: Path) -> list[float]:
    page, listener = (http.client.HTTPConnection(address, timeout=60) for _ in range(2))

    def fetch(path: str) -> bytes:
        page.request("GET", path)
        response = page.getresponse()
        body = response.read()
        assert response.status == 200, body
        return body

    def wait_for_change() -> None:
        while not changes.readline().startswith(b"data:"):
            pass

    def fronts() -> dict[str, str]:
        sections = json.loads(fetch("/view?view=cards"))["sections"]
        return {tile["id"]: tile["front"] for section in sections for tile in section["tiles"]}

    listener.request("GET", "/changes")
    changes = listener.getresponse()
    wait_for_change()
    original, shown, seconds = game_file.read_text("utf-8"), fronts(), []
    fetch(f"/picture/{shown[CARD]}/{PIXELS}.png")
    for number in range(EDITS):
        fetch("/problems")
        # Pauses of different lengths, so that the saves do not fall in step with the server's polling.
        time.sleep(0.3 + number / 100)
        start = time.perf_counter()
        game_file.write_text(original.replace(NAME, f"{NAME} {number}"), "utf-8")
        wait_for_change()
        first = json.loads(fetch(f"/first-look?in_sight={'%0A'.join(list(shown)[:IN_SIGHT])}"))["cards"]
        for changed in {front for card, (front, _) in first.items() if front != shown[card]}:
            fetch(f"/picture/{changed}/{PIXELS}.png")
        seconds.append(time.perf_counter() - start)
        before, shown = shown, fronts()
        assert first[CARD][0] == shown[CARD] != before[CARD], "the first look did not give the card's new picture"
    for opened in (changes, listener, page):
        opened.close()
    return seconds


if __name__ == "__main__":
    print(f"{measure():.3f} s from a one-card edit to its picture (median of {EDITS})")

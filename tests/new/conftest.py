import pytest
from support.commands import run, write_files


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the project `deck` from a spreadsheet, with other files beside it."""
    monkeypatch.chdir(tmp_path)

    def start(data, *flags, name="cards.csv", beside=()):
        write_files(tmp_path / "design", {name: data, **dict(beside)})
        return run("new", "deck", "--from", f"design/{name}", *flags)

    return start

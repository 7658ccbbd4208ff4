"""Printer profiles: the corrections read from a calibration page, kept under a name."""

import json
import unicodedata
from collections.abc import Mapping
from pathlib import Path

import platformdirs

from cardgen.base.diagnostics import Diagnostic, Place, Problem, Report, suggest
from cardgen.base.output import Output, is_safe_name
from cardgen.base.project import File
from cardgen.base.values import Value
from cardgen.read.yaml_reader import check_format, read_yaml
from cardgen.sheets.settings import PrintSettings, read_settings

_KEYS = ("offset", "scale", "flip")


def with_printer(name: str, flags: Mapping[str, Value], report: Report, may_be_new: bool = False) -> dict[str, Value]:
    """The flags, over the printer's saved corrections. Corrections among the flags are saved."""
    name = unicodedata.normalize("NFC", name)
    if not is_safe_name(name):
        raise Problem(f"`{name}` cannot name a printer", hint="use letters, digits, - and _", code="bad-flag")
    path = Path(platformdirs.user_config_dir("cardgen", appauthor=False), "printers", f"{name.lower()}.yaml")
    new = {key: flags[key] for key in _KEYS if key in flags}
    if not (path.exists() or new or may_be_new):
        known = sorted(file.stem for file in path.parent.glob("*.yaml"))
        how = f"save it with `cardgen calibrate --printer {name} --offset X,Y`"
        hint = f"{suggest(name, known)} (or {how})" if known else how
        raise Problem(f"no printer `{name}` is saved", hint=hint, code="unknown-name")
    saved = _read(path) if path.exists() else {}
    saved_flip = saved.get("flip", PrintSettings.flip)
    if "offset" in saved and "offset" not in new and new.get("flip", saved_flip) != saved_flip:
        message = f"the offset of `{name}` was read with the other --flip, and may not suit this one"
        report.warn(message, hint=f"check it with `cardgen calibrate --printer {name}`", code="other-flip")
    if saved | new != saved:
        lines = ["format: 1", *(f"{key}: {json.dumps(value)}" for key, value in (saved | new).items()), ""]
        with Output(path.parent) as output:
            output.rewrite(path.name, "\n".join(lines).encode())
        replaced = [_as_flag(key, saved[key]) for key in new if saved.get(key, new[key]) != new[key]]
        hint = f"it had {' '.join(replaced)}" if replaced else ""
        report.note(f"saved the printer `{name}` in {path}", hint=hint, code="printer-saved")
    return saved | dict(flags)


def _as_flag(key: str, value: str | tuple[float, ...]) -> str:
    typed = value if isinstance(value, str) else ",".join(f"{number:g}" for number in value)
    return f"--{key} {typed}"


def _read(path: Path) -> dict[str, Value]:
    """Any error is raised, so that a profile that cannot be understood is never written over."""
    report, saved = Report(), {}
    with report.catching():
        root = read_yaml(File.at(path), report).mapping()
        check_format(root)
        entries = root.only(("format", *_KEYS), "a printer profile", report).entries
        saved = read_settings(
            {key: (entries[key].value(), entries[key].place) for key in _KEYS if key in entries}, report
        )
        if not saved and not report.failed:
            message = "the printer profile holds no correction"
            raise Problem(message, Place(str(path)), "add `offset: [X, Y]`", code="missing-key")
    if report.failed:
        hint = "fix it, delete it, or save under another --printer name"
        message = "the printer profile cannot be used, and is left as it is"
        kept = Diagnostic(message, Place(str(path)), hint, "note", code="file-kept")
        raise Problem.of([*report.diagnostics, kept])
    return saved

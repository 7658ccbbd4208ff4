"""A project before it is written, and helpers that write the text of its files."""

import json
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardgen.base.diagnostics import Place, Report
from cardgen.base.output import is_safe_name
from cardgen.base.values import printed, typed
from cardgen.text.markup import Markup

FILES = Path(__file__).parent / "files"
_NOT_TEXT_IN_YAML = ("null", "true", "false", "yes", "no", "on", "off", "y", "n")
_STEM_BYTES = 80


@dataclass
class Plan:
    """`files` maps a path in the project to its text, its bytes, or the file to copy."""

    game: str
    files: dict[str, str | bytes | Path] = field(default_factory=dict)
    # What was made of each part of the source, and what each file is for.
    findings: list[tuple[str, str]] = field(default_factory=list)
    guide: list[tuple[str, str]] = field(default_factory=list)
    # The original path of each copied file, for messages.
    origins: dict[str, str] = field(default_factory=dict)
    report: Report = field(default_factory=Report)
    # The cards whose text did not fit when this plan was tried. The next plan makes room for them.
    too_long: list[Place] = field(default_factory=list)
    # The tests check a bundled game's layout, and checking it again would take seconds.
    skip_layout_check: bool = False


def rendered(name: str, **values: object) -> str:
    """A file under files/, filled in. Its tags are << >> and <% %>, since the result holds Jinja's usual tags."""
    environment = Environment(
        "<%",
        "%>",
        "<<",
        ">>",
        "<#",
        "#>",
        loader=FileSystemLoader(FILES),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "quoted": quoted,
        "literal": literal,
        "escaped": Markup().escape,
        "string_literal": _string_literal,
    }
    environment.filters |= {"always_quoted": _always_quoted, "as_yaml": _as_yaml, "code": _code}
    return environment.get_template(name).render(values)


def marks() -> dict[str, Path]:
    """Small drawings for suits and icons. A project gets them all, to choose from."""
    return {f"assets/marks/{path.name}": path for path in sorted(FILES.glob("marks/*.svg"))}


def quoted(text: str) -> str:
    """Text as a YAML scalar that reads back the same, inside { } too."""
    is_plain = re.fullmatch(r"[^\W\d](?:[\w ./-]*\w)?", text) and text.lower() not in _NOT_TEXT_IN_YAML
    return text if is_plain or type(typed(text)) is int else _always_quoted(text)


def _code(text: str) -> str:
    """An expression as a YAML scalar, with as few quotes and backslashes as can be."""
    if re.fullmatch(r'=?\w+(?: != "")?', text):
        return text
    return f"'{text}'" if text.isprintable() and "'" not in text else _always_quoted(text)


def _always_quoted(text: str) -> str:
    return re.sub(
        "[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]",
        lambda match: f"\\u{0xFFFD if 0xD800 <= ord(match[0]) <= 0xDFFF else ord(match[0]):04x}",
        json.dumps(text, ensure_ascii=False),
    )


def _as_yaml(value: str | bool | list[str]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(quoted, value))}]"
    return printed(value) if isinstance(value, bool) else _code(value) if "\\" in value else quoted(value)


def _string_literal(text: str) -> str:
    """Text inside an expression."""
    return json.dumps(text, ensure_ascii=False)


def literal(text: str) -> str:
    """Text that a game file or template will not take for an expression."""
    return re.sub(r"^=|\{(?=[{%#]|$)", r"{{ '\g<0>' }}", text)


def one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def safe_stem(text: str, otherwise: str) -> str:
    """As much of the text as can name a file anywhere, and be written in a template."""
    stem = re.sub(r"[^\w ]+", "-", unicodedata.normalize("NFC", text))
    stem = stem.encode()[:_STEM_BYTES].decode(errors="ignore").strip("- ")
    return stem if is_safe_name(stem) else otherwise


def unused(name: str, taken: Collection[str], joint: str = "-") -> str:
    """The name, numbered if it is taken. `taken` is in folded case, since many file systems ignore case."""
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name}{joint}{number}"
    return candidate

"""The words that cardgen itself prints. Each language is one YAML file in this folder, or in a project."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from cardgen.base.diagnostics import Place, Problem, Report, listing, suggest
from cardgen.base.languages import resolve_language
from cardgen.base.project import File, Project
from cardgen.read.nodes import Node
from cardgen.read.yaml_reader import check_format, read_project_yaml, read_yaml
from cardgen.text.typeset import Style, Typesetter

PROJECT_FOLDER = "data/printed-words"
_BUNDLED_FOLDER = Path(__file__).parent
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Words:
    """The texts of one language, by section and key: `words("margin.sheet", number=1, total=4)`."""

    def __init__(self, texts: Mapping[str, str], places: Mapping[str, Place]) -> None:
        self._texts = texts
        # Where the project wrote each text that it gives.
        self.places = places

    def __call__(self, key: str, **values: object) -> str:
        return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), self._texts[key])


def load_words(setter: Typesetter, project: Project, report: Report) -> Words:
    """English, replaced in turn by the words of the language and of its region, and then by the project's own."""
    codes = resolve_language(setter.lang).codes[::-1]
    texts = {key: text for code in ("en", *codes) for key, text in _bundled(code).items()}
    places = {}
    spellings = _project_files(project, report)
    for code in codes:
        with report.catching():
            if file := project.find("data", f"../{PROJECT_FOLDER}/{spellings.get(code, f'{code}.yaml')}"):
                for key, node in _checked(read_project_yaml(project, file, report), report):
                    texts[key], places[key] = " ".join(filter(None, node.text().split("\n"))), node.place
    for key, place in places.items():
        # A character that no font has is found now, and not while the sheets are being written.
        with report.catching(place):
            setter.measure(texts[key], Style())
    return Words(texts, places)


def check_language(lang: str, project: Project) -> None:
    """For a language that is asked for by itself, where falling back on English would hide a typing error."""
    known = sorted({*(path.stem for path in _BUNDLED_FOLDER.glob("*.yaml")), *_project_files(project, Report())})
    if not set(known) & set(resolve_language(lang).codes):
        hint = f"choose from {listing(known)}, or add a language as {PROJECT_FOLDER}/LANG.yaml"
        raise Problem(f"there are no printed words in the language `{lang}`", hint=hint)


@cache
def _bundled(code: str) -> dict[str, str]:
    path = _BUNDLED_FOLDER / f"{code}.yaml"
    if not path.is_file():
        return {}
    sections = read_yaml(File(path, path.name), Report()).mapping().entries
    return {
        f"{name}.{key}": node.text()
        for name, section in sections.items()
        for key, node in section.mapping().entries.items()
    }


def _project_files(project: Project, report: Report) -> dict[str, str]:
    """Each file's name by its code in the standard spelling, so that `pt_br.yaml` serves `pt-BR`."""
    files: dict[str, str] = {}
    for name in project.names(PROJECT_FOLDER):
        base, *others = re.split("[-_]", name.removesuffix(".yaml"))
        code = "-".join([base.lower(), *(part.title() if len(part) == 4 else part.upper() for part in others)])
        if name.endswith(".yaml") and len(base) <= 3 and code in resolve_language(code).codes and code not in files:
            files[code] = name
        elif not name.startswith(".") and not name.endswith("~"):
            hint = "keep one file for each language, with a name such as nl.yaml or pt-BR.yaml"
            report.warn("this file is not read", Place(f"{PROJECT_FOLDER}/{name}"), hint)
    return files


def _checked(root: Node, report: Report) -> Iterator[tuple[str, Node]]:
    """The texts of a project's file that have a known key and the right placeholders."""
    check_format(root.mapping())
    english: dict[str, dict[str, str]] = {}
    for path, text in _bundled("en").items():
        name, key = path.split(".")
        english.setdefault(name, {})[key] = text
    for name, section in root.mapping().only([*english, "format"], "the printed words", report).entries.items():
        with report.catching():
            entries = section.mapping().only(english[name], f"`{name}`", report).entries if name in english else {}
            for key, node in entries.items():
                with report.catching():
                    if _has_known_placeholders(node, _PLACEHOLDER.findall(english[name][key]), report):
                        yield f"{name}.{key}", node


def _has_known_placeholders(node: Node, known: list[str], report: Report) -> bool:
    text, choices = node.text(), [f"{{{name}}}" for name in known]
    if re.search("[{}]", _PLACEHOLDER.sub("", text)):
        hint = f"write {listing(choices)} with one brace on each side" if known else "remove it"
        report.error("this text has a brace that is not part of a placeholder", node.place, hint)
        return False
    unknown = [f"{{{name}}}" for name in _PLACEHOLDER.findall(text) if name not in known]
    for placeholder in unknown:
        hint = suggest(placeholder, choices) if known else "this text has no placeholders"
        report.error(f"unknown placeholder `{placeholder}`", node.place, hint)
    if not unknown and (missing := [choice for choice in choices if choice not in text]):
        report.warn(f"this text leaves out {listing(missing)}", node.place, "put it where its value should be printed")
    return not unknown

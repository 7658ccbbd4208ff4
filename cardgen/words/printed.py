"""The words that cardgen prints on paper: those in this folder, and a project's own in their place."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from cardgen.base.diagnostics import Place, Problem, Report, listing, suggest
from cardgen.base.languages import resolve_language
from cardgen.base.patterns import lazy
from cardgen.base.project import Project
from cardgen.read.nodes import Node
from cardgen.read.yaml_reader import check_format, read_project_yaml
from cardgen.words.catalogue import FALLBACK, Catalogue, Words

PRINTED = Catalogue(Path(__file__).parent)
PROJECT_FOLDER = "data/printed-words"
_PLACEHOLDER = lazy(r"\{([^{}]*)\}")


def load_words(lang: str, project: Project, report: Report, check_text: Callable[[str], object]) -> Words:
    """`check_text` gets each text of the project's, and raises a Problem if it cannot be printed."""
    texts: dict[str, str] = {}
    places: dict[str, Place] = {}
    spellings = _project_files(project, report)
    # A region's file is read after its language's, and so overrides it.
    for code in reversed(resolve_language(lang).codes):
        with report.catching():
            if file := project.find("data", f"../{PROJECT_FOLDER}/{spellings.get(code, f'{code}.yaml')}"):
                for key, node in _usable_texts(read_project_yaml(project, file, report), report):
                    texts[key] = " ".join(line for line in node.text().split("\n") if line)
                    places[key] = node.place
    for key, text in texts.items():
        with report.catching(places[key]):
            check_text(text)
    return Words(lang, [texts, *PRINTED.words(lang).layers], places)


def check_language(lang: str, project: Project) -> None:
    """For a language that is asked for by itself, where falling back on English would hide a typing error."""
    known = sorted({*PRINTED.languages(), *_project_files(project, Report())})
    if set(known).isdisjoint(resolve_language(lang).codes):
        hint = f"choose from {listing(known)}, or add a language as {PROJECT_FOLDER}/LANG.yaml"
        raise Problem(f"there are no printed words in the language `{lang}`", hint=hint, code="unknown-language")


def _project_files(project: Project, report: Report) -> dict[str, str]:
    """Each file's name by its language code."""
    files: dict[str, str] = {}
    for name in project.names(PROJECT_FOLDER):
        code = _language_of(name)
        if code and code not in files:
            files[code] = name
        elif not name.startswith(".") and not name.endswith("~"):
            hint = "keep one file for each language, with a name such as nl.yaml or pt-BR.yaml"
            report.warn("this file is not read", Place(f"{PROJECT_FOLDER}/{name}"), hint, code="file-ignored")
    return files


def _language_of(file_name: str) -> str | None:
    """The code in its standard spelling, so that `pt_br.yaml` serves `pt-BR`."""
    if not file_name.endswith(".yaml"):
        return None
    base, *others = re.split("[-_]", file_name.removesuffix(".yaml"))
    code = "-".join([base.lower(), *(part.title() if len(part) == 4 else part.upper() for part in others)])
    return code if len(base) <= 3 and code in resolve_language(code).codes else None


def _usable_texts(root: Node, report: Report) -> Iterator[tuple[str, Node]]:
    """The texts of a project's file that have a known key and the right placeholders."""
    check_format(root.mapping())
    english: dict[str, dict[str, str]] = {}
    for path, text in PRINTED.texts(FALLBACK).items():
        name, key = path.split(".")
        english.setdefault(name, {})[key] = text
    for name, section in root.mapping().only([*english, "format"], "the printed words", report).entries.items():
        if name not in english:
            continue
        with report.catching():
            for key, node in section.mapping().only(english[name], f"`{name}`", report).entries.items():
                with report.catching():
                    if _has_known_placeholders(node, _PLACEHOLDER.findall(english[name][key]), report):
                        yield f"{name}.{key}", node


def _has_known_placeholders(node: Node, known: list[str], report: Report) -> bool:
    text, choices = node.text(), [f"{{{name}}}" for name in known]
    if re.search("[{}]", _PLACEHOLDER.sub("", text)):
        hint = f"write {listing(choices)} with one brace on each side" if known else "remove it"
        report.error("this text has a brace that is not part of a placeholder", node.place, hint, code="bad-syntax")
        return False
    unknown = [f"{{{name}}}" for name in _PLACEHOLDER.findall(text) if name not in known]
    for placeholder in unknown:
        hint = suggest(placeholder, choices) if known else "this text has no placeholders"
        report.error(f"unknown placeholder `{placeholder}`", node.place, hint, code="unknown-name")
    if unknown:
        return False
    if missing := [choice for choice in choices if choice not in text]:
        hint = "put it where its value should be printed"
        report.warn(f"this text leaves out {listing(missing)}", node.place, hint, code="missing-placeholder")
    return True

"""Tags such as <b> and <keyword>: which of them pair up, and what to say of those that do not."""

from collections.abc import Iterable, Mapping, Sequence

from cardgen.base.diagnostics import Diagnostic, suggest
from cardgen.base.values import Fields

# What each does to a Span.
STANDARD_TAGS: dict[str, Fields] = {
    "b": {"bold": True},
    "strong": {"bold": True},
    "i": {"italic": True},
    "em": {"italic": True},
    "u": {"underline": True},
    "s": {"strike": True},
    "sup": {"shift": 1},
    "sub": {"shift": -1},
}


class Tag:
    """One that is left unpaired is printed."""

    def __init__(self, text: str) -> None:
        self.text, self.name, self.closes = text, text.strip("</>").lower(), text.startswith("</")
        self.opener: Tag | None = None
        self.is_paired = False


def pair_tags(tags: Sequence[Tag], known: Mapping[str, Fields]) -> None:
    """Tags may cross, as in <b>a<i>b</b>c</i>."""
    waiting: dict[str, list[Tag]] = {}
    for tag in tags:
        if tag.name in known:
            if not tag.closes:
                waiting.setdefault(tag.name, []).append(tag)
            elif waiting.get(tag.name):
                tag.opener = waiting[tag.name].pop()
                tag.is_paired = tag.opener.is_paired = True


def unpaired_remarks(tags: Sequence[Tag], styles: Sequence[str], icons: Iterable[str]) -> list[Diagnostic]:
    """A lone word in angle brackets may be meant as typed, unless it is nearly a style or an icon."""
    closed = {tag.name for tag in tags if tag.closes} & {tag.name for tag in tags if not tag.closes}
    remarks = []
    own = [*(f"<{name}>" for name in styles), *(token for token in icons if token.startswith("<"))]
    for name, tag in list({tag.name: tag for tag in reversed(tags) if not tag.is_paired}.items())[:20]:
        if name in STANDARD_TAGS or name in styles:
            lack = f"has no `<{name}>` before it" if tag.closes else f"is not closed with `</{name}>`"
            hint = f"add the other tag; to print this one, write `\\{tag.text}`"
            remarks.append(Diagnostic(f"`{tag.text}` {lack}, so it prints as typed", None, hint, "warning"))
        elif near := _nearest(name, own):
            hint = f"did you mean `{near}`?"
            remarks.append(Diagnostic(f"`<{name}>` is no style, so it prints as typed", None, hint, "warning"))
        elif name in closed and styles:
            remarks.append(Diagnostic(f"unknown style `{name}`", None, suggest(name, [*styles, *STANDARD_TAGS])))
        elif name in closed:
            hint = f"add `{name}` to the game's `styles`, or use <b>, <i>, <u>, <s>, <sup> or <sub>"
            remarks.append(Diagnostic(f"`<{name}>` is no style, so it prints as typed", None, hint, "warning"))
    return remarks


def _nearest(name: str, tokens: Sequence[str]) -> str:
    import difflib

    by_name = {token.strip("<>").lower(): token for token in tokens}
    near = difflib.get_close_matches(name, by_name, n=1, cutoff=0.74)
    return by_name[near[0]] if near else ""

"""The slips in a translation that change a card's meaning, and that one who cannot read the language would not see."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator

from cardgen.base.diagnostics import listing

_TAG = re.compile(r"<[\w-]{3,}>")
_THOUSANDS_MARK = re.compile(r"(?<=\d)[,. '\u202f](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"\d+")
_SIGNED_NUMBER = re.compile(r"(?<!\d)[+-]\d+")


def differences(source: str, translation: str, icons: Collection[str]) -> Iterator[str]:
    """Each is a whole message."""
    subject = f"the translation of `{short(source)}`"
    lost = [f"{{{{ {name} }}}}" for name in sorted(_printed_names(source) - _printed_names(translation))]
    lost += [token for token in icons if source.count(token) > translation.count(token)]
    lost += [tag for tag in _TAG.findall(source) if tag not in translation]
    if lost:
        yield f"{subject} lacks {listing(dict.fromkeys(lost))}"
    # A number or its sign may be spelled out, so report only one that was replaced by another.
    for pattern in (_NUMBER, _SIGNED_NUMBER):
        before, after = _numbers(pattern, source), _numbers(pattern, translation)
        if before - after and after - before:
            yield f"{subject} has {listing(sorted(after - before))} in place of {listing(sorted(before - after))}"
            break


def _printed_names(text: str) -> set[str]:
    if "{{" not in text:
        return set()
    # Jinja is slow to import, and most texts hold no expression.
    from cardgen.translation.printing import parts_of

    return {part.name for part in parts_of(text) if part.role == "result" and part.name}


def _numbers(pattern: re.Pattern[str], text: str) -> Counter[str]:
    """In ASCII digits, whatever the script."""
    text = _THOUSANDS_MARK.sub("", unicodedata.normalize("NFKC", text)).replace("−", "-")
    return Counter(pattern.findall(re.sub(r"\d", lambda digit: str(int(digit[0])), text)))


def short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= 50 else f"{line[:49]}…"

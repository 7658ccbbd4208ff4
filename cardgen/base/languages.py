"""What a language code means, however it is spelled: `ja`, `ja-JP`, `ja_JP`, `zh-Hant-TW`."""

from functools import cache
from typing import NamedTuple

from cardgen.base.patterns import lazy

# As a game may write one.
LANGUAGE_CODE = lazy(r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*")
_CODE = lazy(r"([a-z]*)(?:-([a-z]{4})\b)?(?:-([a-z]{2}|\d{3})\b)?")
_TRADITIONAL_CHINESE_REGIONS = ("TW", "HK", "MO")


class Language(NamedTuple):
    """The parts of a code in their standard case, as in ("zh", "Hant", "TW"). A missing part is empty."""

    base: str
    script: str = ""
    region: str = ""

    @property
    def codes(self) -> list[str]:
        """The codes to look for, from the most exact to the base language alone."""
        base, script, region = self
        choices = (base, script, region), (base, region or script), (base, script), (base,)
        return list(dict.fromkeys("-".join(filter(None, parts)) for parts in choices))


@cache
def resolve_language(code: str) -> Language:
    """Chinese always has a script, since its region implies one. Any text is accepted."""
    match = _CODE.match(code.lower().replace("_", "-"))
    assert match
    base, script, region = match.groups("")
    if base == "zh" and not script:
        script = "hant" if region.upper() in _TRADITIONAL_CHINESE_REGIONS else "hans"
    return Language(base, script.title(), region.upper())

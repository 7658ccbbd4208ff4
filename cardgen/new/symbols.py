"""Icons for the tokens in a spreadsheet's texts, such as `{coin}`, where a picture has the token's name."""

import re
from collections.abc import Iterable

from cardgen.new.plan import Plan
from cardgen.new.spreadsheet_pictures import NearbyPictures

_TOKEN = re.compile(
    r"\{\{ ?(\w[\w .-]{0,40}?) ?\}\}|\[\[(\w[\w .-]{0,40})\]\]|[{\[<](\w[\w .-]{0,40})[}\]>]|:(\w{1,40}):"
)
_TAGS = re.compile(r"(?i)<(?:b|i|u|s|sup|sub|br)>")
_MOST_TOKENS = 500


def add_icons(texts: Iterable[str], nearby: NearbyPictures, plan: Plan) -> dict[str, str]:
    """Gives the game's `icons`, and adds their pictures to the plan."""
    tokens = {match[0]: match[match.lastindex or 0] for text in texts for match in _TOKEN.finditer(text)}
    icons = {}
    for token, name in list(tokens.items())[:_MOST_TOKENS]:
        if not _TAGS.fullmatch(token) and (file := nearby.copy_icon(name, plan)):
            icons[token] = file
            plan.findings.append((token, f"printed as assets/{file}"))
    return icons

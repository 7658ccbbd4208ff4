"""Why a value cannot be edited, or an edit is not made."""

from typing import Literal

from cardgen.base.values import Fields

# The page has a sentence for each, in each of its languages.
Reason = Literal[
    # The value:
    "computed",
    "each",
    "shared",
    "inherited",
    "sheet",
    "anchor",
    "form",
    "whole_card",
    "grows",
    # Its file:
    "bundled",
    "workbook",
    "format",
    "pulled",
    "outside",
    "hard_link",
    "read_only",
    # The edit:
    "changed",
    "changed_since",
    "gone",
    "encoding",
    "invalid",
    "other_cards",
    "cannot_write",
    "cited",
    "new_key",
    "last_card",
    "field_name",
    "field_taken",
    "no_picture",
    "picture_outside",
    "linked_folder",
]


class Refusal(Exception):
    """`details` fill the gaps in the page's sentence."""

    def __init__(self, reason: Reason, **details: str | int) -> None:
        super().__init__(reason)
        self.reason, self.details = reason, details

    def json(self) -> Fields:
        return {"reason": self.reason, **self.details}

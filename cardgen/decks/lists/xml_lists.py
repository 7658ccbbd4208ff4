"""The XML deck files of Magic Online and LackeyCCG (.dek), Cockatrice (.cod) and OCTGN (.o8d)."""

import re
from dataclasses import dataclass, field
from xml.parsers import expat

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.decks.lists.headings import is_tokens_heading
from cardgen.decks.lists.lines import without_suffixes
from cardgen.decks.lists.list_reader import ListReader
from cardgen.decks.lists.names import Listed, tidy

_SECTIONS = ("zone", "section", "superzone")
_COUNTS = ("quantity", "number", "qty", "count")
_IDS = ("id", "catid", "uuid")
_PRINTING = ("set", "setshortname", "collectornumber")
# Many sites write a name such as `Smoke & Mirrors` into their files as it is.
_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,40};)")


@dataclass
class _Element:
    """Tags and the names of attributes are in lower case."""

    tag: str
    attributes: dict[str, str]
    place: Place
    text: list[str] = field(default_factory=list)
    children: list["_Element"] = field(default_factory=list)

    def values(self, *names: str) -> list[str]:
        """Each program chooses between an attribute and a child element."""
        found = {child.tag: "".join(child.text) for child in self.children} | self.attributes
        return [text for name in names if (text := tidy(found.get(name, "")[: limits.DECK_LINE_LENGTH.most]))]


def is_xml(text: str) -> bool:
    """A plain list may start with a heading such as `<Main>`, but never closes one."""
    start = re.match(r"\s*<([?!]|[A-Za-z])", text)
    return bool(start and (start[1] in "?!" or "</" in text or "/>" in text))


class XmlReader(ListReader):
    def read(self, text: str, file: str) -> list[Listed]:
        root = self._parse(text, file)
        if "deck" not in root.tag:
            message = self._say(
                f"this XML file holds `{root.tag}`, not a deck", f"このXMLはデッキではありません（`{root.tag}`）"
            )
            raise Problem(message, root.place, self._export_hint())
        self._visit(root, self._vocabulary.main)
        return self._listed

    def _export_hint(self) -> str:
        return self._say(
            "export the deck as plain text, or as a .dek, .cod or .o8d file",
            "デッキをテキストか、.dek、.cod、.o8d 形式で書き出してください",
        )

    def _parse(self, text: str, file: str) -> _Element:
        say, parser = self._say, expat.ParserCreate()
        if re.search(r"(?i)<!doctype html|<html", text[:1000]):
            raise Problem(say("this is a web page", "これはWebページです"), Place(file), self._export_hint())
        # XML allows nothing before its declaration, but pasting adds blank lines.
        body = text.lstrip()
        skipped = text.count("\n", 0, len(text) - len(body))
        open_elements, count = [_Element("", {}, Place(file))], 0

        def place() -> Place:
            return Place(file, parser.CurrentLineNumber + skipped)

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal count
            count += 1
            limits.DECK_ELEMENTS.check(count, place())
            limits.NESTING.check(len(open_elements), place())
            element = _Element(tag.lower(), {name.lower(): value for name, value in attributes.items()}, place())
            open_elements[-1].children.append(element)
            open_elements.append(element)

        def refuse_definitions(name: str, system: str | None, public: str | None, has_own: bool) -> None:
            if system or has_own:
                message = say("XML with a DTD or entities is not read", "DTDや実体を定義したXMLは読みません")
                raise Problem(message, place(), say("delete the <!DOCTYPE …> part", "<!DOCTYPE …> を削除してください"))

        parser.buffer_text = True
        parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, refuse_definitions
        parser.EndElementHandler = lambda tag: open_elements.pop()
        parser.CharacterDataHandler = lambda part: open_elements[-1].text.append(part)
        try:
            parser.Parse(_BARE_AMPERSAND.sub("&amp;", body), True)
        except expat.ExpatError as error:
            reason = expat.ErrorString(error.code)
            message = say(
                f"this XML is damaged or cut short: {reason}", f"XMLが壊れているか、途中で切れています：{reason}"
            )
            hint = say("save the deck again from its program", "元のソフトでデッキを保存し直してください")
            raise Problem(message, Place(file, error.lineno + skipped), hint) from None
        return open_elements[0].children[0]

    def _visit(self, element: _Element, zone: str) -> None:
        holds_cards = any(child.tag == "card" for child in element.children)
        if element.tag == "card" or (element.tag == "cards" and element.attributes and not holds_cards):
            self._card(element, zone)
            return
        if element.tag in _SECTIONS or (holds_cards and "deck" not in element.tag and element.tag != "cards"):
            name = next(iter(element.values("name")), element.tag)
            if element.tag == "zone" and is_tokens_heading(name) and not self._vocabulary.zone(name):
                if element.children:
                    message = self._say(
                        "tokens are not part of the deck, so they are left out", "トークンはデッキに含めません"
                    )
                    self._report.note(message, element.place)
                return
            zone = self._zone(name, element, zone)
        elif own := self._vocabulary.zone(element.tag):
            zone = own
        for child in element.children:
            self._visit(child, zone)

    def _zone(self, name: str, section: _Element, outer: str) -> str:
        """OCTGN's sections are zones in one game, and types such as Ally in another."""
        zone = self._vocabulary.zone(name)
        if not zone and section.children and self._vocabulary.heading(name).kind != "type":
            message = self._say(
                f"`{name}` is not a zone, so its cards are counted in `{outer}`",
                f"`{name}` というゾーンはないので、そのカードは `{outer}` に数えます",
            )
            hint = self._say("a format can name it as a `zone`", "フォーマットの `zone` に書くと、別のゾーンになります")
            self._report.warn(message, section.place, hint)
        return zone or outer

    def _card(self, card: _Element, zone: str) -> None:
        say = self._say
        name = next(iter(card.values("name")), tidy("".join(card.text)[: limits.DECK_LINE_LENGTH.most]))
        count = next(iter(card.values(*_COUNTS)), "1")
        if not re.fullmatch("[0-9]{1,6}", count):
            message = say(f"`{count}` is not a number of copies", f"`{count}` は枚数として読めません")
            self._report.error(message, card.place, say("write a whole number", "整数で書いてください"))
            return
        if [text.lower() for text in card.values("sideboard")] in (["true"], ["1"]):
            zone = self._vocabulary.zones["side"]
        # A program's own number could match another card's id by chance, so it counts only if there is no name.
        texts = list(without_suffixes(name)) if name else card.values(*_IDS)
        for text in texts:
            if ids := self._names.find(text):
                remarks = " ".join([name.replace(text, ""), *card.values(*_PRINTING, *_IDS)])
                self._listed.append(Listed(ids, text, int(count), zone, card.place, remarks=remarks))
                return
        if texts:
            self._report_unknown(texts[0], card.place)
        else:
            self._report.error(say("this card has no name", "カード名がありません"), card.place, self._export_hint())

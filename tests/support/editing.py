"""What people type and how their files are saved; and the editor, asked as its page asks it."""

import codecs

from hypothesis import strategies as st

from cardgen.base.project import Project
from cardgen.building.edition import Job
from cardgen.preview.choice import Choice
from cardgen.preview.editing.editor import Editor
from cardgen.preview.session import Session
from cardgen.read.decoding import composed

ENCODINGS = st.sampled_from(
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")]
)
LINE_ENDS = st.sampled_from(["\n", "\r\n", "\r"])
_PIECES = [
    *"\n\t '\",;:#=+-@&*!|>%`?[]{}\\~あé🦉\u3000\xa0",
    *("{{", "}}", "{%", ": ", " #", "- ", "---", "<<", "no", "null", "true", "1", "010", "1..5", "word", "lines"),
]


def typed_texts():
    return st.lists(st.sampled_from(_PIECES), max_size=6).map("".join).map(composed)


class Designer:
    """Each change is made on the card as it was last looked at."""

    def __init__(self, folder, card, lang=""):
        project = Project.open(folder)
        self.folder, self.card, self.choice = folder, card, Choice(lang=lang)
        self.session = Session(Job(project))
        self.editor = Editor(self.session, project)
        self.look()

    def ask(self, action, **more):
        return self.editor.answer(self.choice, {"action": action, "card": self.card} | more)

    def look(self):
        self.seen = self.ask("describe")
        assert "refused" not in self.seen, self.seen
        self.fields = {field["name"]: field for field in self.seen["fields"]}
        self.layers = self.seen["sides"]["front"]

    def change(self, action, layer=None, **more):
        """Gives the refusal, if there is one."""
        if layer is not None:
            more |= {"side": "front", "layer": layer, "place": self.layers[layer]["place"]}
        answer = self.ask(action, versions=self.seen["versions"], **more)
        if "refused" not in answer and answer.get("card", self.card):
            self.card = answer.get("card", self.card)
            self.look()
        return answer.get("refused")

    def type(self, name, text):
        return self.change("field", name=name, text=text)

    def box(self, layer):
        return self.session.layers(self.choice, self.card)["sides"]["front"][layer]["box"]

    def cards(self):
        with self.session.edition(self.choice) as edition:
            return edition.faces.game.by_id

    def text(self, name):
        return (self.folder / name).read_bytes().decode()

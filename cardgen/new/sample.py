"""The small game that `new` writes when it is given no source."""

from cardgen.base.project import GAME_FILE
from cardgen.new.palette import PLAIN
from cardgen.new.plan import Plan
from cardgen.new.rendering import FILES, marks, rendered


def sample_plan(game: str, title: str, theme: str) -> Plan:
    plan = Plan(game, {GAME_FILE: rendered("sample/cards.yaml.jinja", game=game, title=title)})
    for name in ("number", "action"):
        plan.files[f"templates/{name}.yaml"] = rendered(f"sample/{name}.yaml.jinja", is_dark=theme == "dark")
    plan.files["templates/frame.yaml"] = (FILES / f"sample/{theme}-frame.yaml").read_text(encoding="utf-8")
    plan.files["templates/back.yaml"] = rendered(
        "back.yaml.jinja", theme=theme, plain=PLAIN, column=None, label="", back_picture=None
    )
    plan.files[f"templates/{game}/rules.en.md"] = FILES / "sample/rules.en.md"
    plan.files |= marks()
    plan.guide = [
        (GAME_FILE, "the cards, and the checks that count them"),
        ("templates/*.yaml", "their look"),
        (f"templates/{game}/rules.en.md", "the rulesheet"),
        ("assets/", "pictures and icons"),
    ]
    return plan

"""The small game that `new` writes when it is given no source."""

from cardgen.project import GAME_FILE
from cardgen.starter.plan import FILES, Plan, marks, rendered


def sample_plan(game: str, title: str) -> Plan:
    plan = Plan(game, {GAME_FILE: rendered("sample/cards.yaml.jinja", game=game, title=title)})
    for name in ("number", "action", "frame"):
        plan.files[f"templates/{name}.yaml"] = (FILES / f"sample/{name}.yaml").read_text(encoding="utf-8")
    plan.files["templates/back.yaml"] = rendered("back.yaml.jinja", column=None, art=None)
    plan.files[f"templates/{game}/rules.en.md"] = FILES / "sample/rules.en.md"
    plan.files |= marks()
    plan.guide = [
        (GAME_FILE, "the cards, and the checks that count them"),
        ("templates/*.yaml", "their look"),
        (f"templates/{game}/rules.en.md", "the rulesheet"),
        ("assets/", "pictures and icons"),
    ]
    return plan

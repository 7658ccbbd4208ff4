import pytest

from cardgen.base.languages import resolve_language


@pytest.mark.parametrize(
    ("code", "parts"),
    [
        ("ja", ("ja", "", "")),
        ("ja_JP", ("ja", "", "JP")),
        ("JA-jp", ("ja", "", "JP")),
        ("jam", ("jam", "", "")),
        ("es-419", ("es", "", "419")),
        ("sr-latn", ("sr", "Latn", "")),
        ("de-formal", ("de", "", "")),
        ("zh", ("zh", "Hans", "")),
        ("zh_TW", ("zh", "Hant", "TW")),
        ("zh-Hans-HK", ("zh", "Hans", "HK")),
        ("", ("", "", "")),
    ],
)
def test_a_code_gives_its_language_script_and_region(code, parts):
    assert resolve_language(code) == parts


def test_codes_go_from_exact_to_general():
    assert resolve_language("zh_tw").codes == ["zh-Hant-TW", "zh-TW", "zh-Hant", "zh"]
    assert resolve_language("pt_BR").codes == ["pt-BR", "pt"]
    assert resolve_language("en").codes == ["en"]

"""Alphabetical order. The expected orders are those that ICU gives."""

from itertools import pairwise

import pytest

from cardgen.base.collation import alphabetical

ORDERS = {
    "en": "-a 1 Æther afar cote Cote coté côte Łódź Lore Øre zoo",
    "de-AT": "Apfel Äpfel Arm Maße Mast Ofen Öl Wolle",
    "sv": "Apa Yxa Zon Åsna Älg Örn",
    "da": "Abe Zebra Æble Ørn Ål Aarhus",
    "es": "nube nutria Ñandú oso",
    "pl": "las lwy Łoś sowa Śnieg zupa źle żaba",
    "cs": "cukr Čaj hrad Chata Ikar",
    "tr": "cuma Çay hız Irmak İnci iz",
    "hu": "cukor Csiga oroszlán ökör őz",
    "ru": "ёж Ель игла иск йод",
    "uk": "гра ґава да ера єнот іній їжак йод",
    "ja": "アイ かあさん カード ガード かい カッパ かめ きつね",
    "ko": "가방 각 나무",
}


@pytest.mark.parametrize("lang", ORDERS)
def test_the_order_of_a_language(lang):
    words = ORDERS[lang].split()
    keys = list(map(alphabetical(lang), words))
    assert all(before < after for before, after in pairwise(keys))

# The rule card's back: the hand to collect, a turn, the calls and the table `score`.
with:
  low: =options.ink == "low"
  night: "#231a2e"
  lettering: Source Sans 3, Noto Sans JP
  accent: "#8f1d1d"
  hand:
    - {cards: [fire-6, fire-7, fire-8], label: {en: Run, ja: 続き数字}}
    - {cards: [water-12, earth-12, void-12], label: {en: Triplet, ja: 同数字}}
    - {cards: [wind-2, wind-3, wing], label: {en: Action set, ja: アクションカード}}
    - {cards: [water-5, earth-5], label: {en: Double, ja: ダブル}}
  steps:
    - {en: "**Draw** a card from the stock.", ja: "束から1枚**引く**"}
    - {en: "You may **summon** one action set. Battle card on top: ability on.", ja: "1組**召喚**できる（バトルカードが一番上なら能力あり）"}
    - {en: "You may **attack** once, with a set summoned on an earlier turn.", ja: "前の手番までに召喚したセットで、1回**攻撃**できる"}
    - {en: "**Discard** a card.", ja: "1枚**捨てる**"}
  calls:
    - {word: {en: Mon!, ja: モン}, means: {en: "Take a discard for a run of three monsters.", ja: 捨て札で、モンスター3枚の続き数字を作る}}
    - {word: {en: Jan!, ja: ジャン}, means: {en: "Take a discard for a triplet of three monsters.", ja: 捨て札で、モンスター3枚の同数字を作る}}
    - {word: {en: Action!, ja: アクション}, means: {en: "Attack a set or the stock. The stronger wins and is pooled.", ja: 相手か束を攻撃。強いほうが勝ち、プールする}}
    - {word: {en: Judgement!, ja: ジャッジメント}, means: {en: "Go out on your turn. The others pay equal shares.", ja: 自分の手番で上がる。ほかの全員が等分して払う}}
    - {word: {en: Lost!, ja: ロスト}, means: {en: "Go out on a discard. The discarder pays it all.", ja: 捨て札で上がる。捨てた人が全額を払う}}
  earned:
    base: {en: Any winning hand, ja: 上がったとき}
    two_runs: {en: Two runs of one element, ja: 同じ属性の続き数字が2組}
    three_runs: {en: "Three runs of one element, instead", ja: 3組なら、代わりにこちら}
    triplets: {en: Three triplets, ja: 3組とも同数字}
    treasure: {en: Treasure won its battle, ja: トレジャーでバトルに勝った}
    lost: {en: Going out on a discard, ja: 捨て札で上がった}
layers:
  - {use: monjan/reference, with: {heading: {en: How to play, ja: 遊び方}}}

  - use: monjan/reference-panel
    box: [4, 14.5, 92, 33]
    with: {heading: {en: Collect three sets and a double, ja: 3セットとダブルを集める}}
  - box: [6, 21.6, 88, 19]
    gap: 2.6
    align: center
    row:
      - each: {set: =hand}
        width: =set.cards | length * 7.3 - 0.4
        group:
          - {use: monjan/reference-tile, each: =set.cards, box: [=loop.index0 * 7.3, 0, 6.9, 14.6], with: {wanted: =item}}
          - {text: =set.label, at: bottom, box: trim, font: =lettering, font_size: 7.2, bold: true, color: =accent}
  - text:
      en: You need at least one action set, and each must have won a battle.
      ja: アクションカードは1組以上必要で、すべてバトルに勝っていること
    at: [50, 44]
    font: =lettering
    font_size: 7.2
    color: =night

  - {use: monjan/reference-panel, box: [4, 48.7, 92, 25.6], with: {heading: {en: Your turn, ja: 手番}}}
  - box: [6.5, 55, 87, 18.4]
    stack:
      - each: =steps
        grow: 1
        gap: 2
        valign: middle
        row:
          - {text: =loop.index, width: 3.7, height: 3.7, radius: 1.85, stroke: =accent, font: Poppins, font_size: 7.5, line_height: 1, bold: true, align: center, valign: middle, color: =accent}
          - {text: =item, grow: 1, font: =lettering, font_size: 8.5, shrink_to: 7, lines: 1, color: =night}

  - {use: monjan/reference-panel, box: [4, 75.5, 92, 30.3], with: {heading: {en: Calls, ja: 宣言}}}
  - box: [6.5, 81.8, 88, 23]
    stack:
      - each: =calls
        grow: 1
        valign: middle
        row:
          - {text: =item.word, width: 22.5, font: =lettering, font_size: 8.2, bold: true, color: =accent}
          - {text: =item.means, grow: 1, font: =lettering, font_size: 8, shrink_to: 7, lines: 1, color: =night}

  - {use: monjan/reference-panel, box: [4, 107, 92, 37], with: {heading: {en: Scoring (mos), ja: 得点（mos）}}}
  - box: [5, 113.2, 90, 29.8]
    stack:
      - each: {key: =tables.score | list}
        with: {score: "=tables.score[key]"}
        grow: 1
        valign: middle
        padding: [0, 1.5]
        radius: 0.8
        fill: ="#f9e4b4" if loop.index is even and not low else "none"
        row:
          - {text: =score.name, width: 27, font: =lettering, font_size: 8.2, bold: true, color: =accent}
          - {text: '=earned[key] if key in earned else ""', grow: 1, font: =lettering, font_size: 8, shrink_to: 7, lines: 1, color: =night}
          - {text: '{{ "" if key == "base" else "+" }}{{ score.mos }}', width: 13, font: Poppins, font_size: 9.5, bold: true, align: right, color: =night}

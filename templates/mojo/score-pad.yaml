# A column for each player; each round has a line for its score and a tinted one for the running total.
with:
  low: =options.ink == "low"
  plum: '="#75608f" if low else "#2a1438"'
  rule: '="#a08cb8" if low else plum'
  pen: =0.12 if low else 0.22
  rounds: 8
  inks: =tables.color.values()
  column: =79 / game.max_players
  band: =88 / rounds
  font: Poppins, Noto Sans JP
layers:
  - {use: mojo/logo, box: [4, 3.5, 33, 14]}
  - {text: {en: Score pad, ja: 得点表}, box: [39, 4, 38, 7], font: =font, font_size: 14, bold: true, valign: middle, color: =plum}
  - text:
      en: "Lowest total wins. The game ends when a total reaches {{ game.limit }}."
      ja: "誰かの累計が{{ game.limit }}点以上で終了。\n累計がいちばん低い人の勝ち。"
    box: [39, 10.6, 41, 7]
    font: =font
    font_size: 7
    wrap: phrase
    color: =plum
  - {shape: polygon, sides: 14, star: 0.82, box: [80.5, 3.6, 14, 14], fill: '="none" if low else "#ffd83d"', stroke: =plum, stroke_width: 0.35, cap: round}
  - {text: =game.limit, box: [82.5, 6.6, 10, 8], font: Poppins, font_size: 14, shrink_to: 8, bold: true, align: center, valign: middle, wrap: none, color: =plum}

  - when: not low
    box: [4, 20, 90, 99]
    clip: true
    radius: 2
    group:
      - {shape: rect, box: [0, 0, 7, 99], fill: "#e2d5f2"}
      - {shape: rect, box: [0, 0, 11, 11], fill: "#4b2a86"}
      - each: =game.max_players
        with: {tint: "=inks[loop.index0 % inks | length]"}
        box: "=[11 + loop.index0 * column, 0, column, 99]"
        group:
          - {shape: rect, box: [0, 0, 100%, 11], fill: '=tint.light | mix("white", 0.35)'}
          - {shape: rect, box: [0, 0, 100%, 2], fill: =tint.ink}
  - each: =rounds
    box: "=[4, 31 + loop.index0 * band, 90, band]"
    group:
      - {shape: rect, box: [7, 50%, 82.8, 50%], fill: "#f3edf9", when: not low}
      - {shape: line, box: [7, 50%, 83, 0], stroke: "#8d76a8", stroke_width: 0.12, dash: [0.5, 0.7]}
      - {shape: line, box: [0, 0, 90, 0], stroke: =rule, stroke_width: =pen}
      - {text: =loop.index, box: [0, 0, 7, 100%], font: Poppins, font_size: 12, bold: =not low, align: center, valign: middle, color: =plum}
      - {text: "+", box: [7, 0, 4, 50%], font: Poppins, font_size: 9, align: center, valign: middle, color: =plum}
      - {text: '="="', box: [7, 50%, 4, 50%], font: Poppins, font_size: 9, align: center, valign: middle, color: =plum}
  - {text: {en: Name, ja: 名前}, box: [4, 20, 11, 11], font: =font, font_size: 7, bold: true, align: center, valign: middle, color: '=plum if low else "white"'}
  - {each: =game.max_players, shape: line, box: "=[15 + loop.index0 * column, 20, 0, 99]", stroke: =rule, stroke_width: =pen}
  - {shape: rect, box: [4, 20, 90, 99], radius: 2, stroke: =rule, stroke_width: =pen * 2}

  - text:
      en: "**+** This round: add up your highest card of each colour.  **=** Total so far.\nIf you took the Mojo card and somebody scored lower, add {{ game.penalty }}."
      ja: "**+** ラウンドの減点（各色でいちばん高いカードの合計）　**=** 累計\nモジョカードを取った人は、自分より低い人がいたら{{ game.penalty }}点を足します。"
    box: [4, 120, 90, 7]
    font: =font
    font_size: 7
    valign: middle
    color: =plum

# A column for each player; each round has a line for its score and a tinted one for the running total.
with:
  low: =options.ink == "low"
  plum: '="#75608f" if low else "#2a1438"'
  rule: '="#a08cb8" if low else plum'
  pen: =0.12 if low else 0.22
  published: =options.edition == "published"
  rounds: 8
  inks: =tables.color.values()
  column: =152 / game.max_players
  band: =88 / rounds
  font: Poppins, Noto Sans JP
layers:
  - {use: mojo/logo, box: [4, 3.5, 35, 15]}
  - {text: {en: Score pad, ja: 得点表}, box: [43, 4, 40, 14], font: =font, font_size: 20, bold: true, valign: middle, color: =plum}
  - text:
      en: "Lowest total wins.\nThe game ends when a total reaches {{ game.limit }}."
      ja: "だれかの合計が{{ game.limit }}点以上で終了。\n合計がいちばん少ない人の勝ち。"
    box: [88, 4, 76, 14]
    font: =font
    font_size: 9
    align: right
    valign: middle
    color: =plum
  - {shape: polygon, sides: 14, star: 0.82, box: [167.5, 3.6, 14.5, 14.5], fill: '="none" if low else "#ffd83d"', stroke: =plum, stroke_width: 0.35, cap: round}
  - {text: =game.limit, box: [169.75, 6.85, 10, 8], font: Poppins, font_size: 14, shrink_to: 8, bold: true, align: center, valign: middle, wrap: none, color: =plum}

  - when: not low
    box: [4, 20, 178, 97]
    clip: true
    radius: 2
    group:
      - {shape: rect, box: [0, 0, 14, 97], fill: "#e2d5f2"}
      - {shape: rect, box: [0, 0, 26, 9], fill: "#4b2a86"}
      - each: =game.max_players
        with: {tint: "=inks[loop.index0 % inks | length]"}
        box: "=[26 + loop.index0 * column, 0, column, 97]"
        group:
          - {shape: rect, box: [0, 0, 100%, 9], fill: '=tint.light | mix("white", 0.35)'}
          - {shape: rect, box: [0, 0, 100%, 1.5], fill: =tint.ink}
  - each: =rounds
    box: "=[4, 29 + loop.index0 * band, 178, band]"
    group:
      - {shape: rect, box: [14, 50%, 163.8, 50%], fill: "#f3edf9", when: not low}
      - {shape: line, box: [14, 50%, 164, 0], stroke: "#8d76a8", stroke_width: 0.12, dash: [0.5, 0.7]}
      - {shape: line, box: [0, 0, 178, 0], stroke: =rule, stroke_width: =pen}
      - {text: {en: Round, ja: ラウンド}, at: [7, 2.9], font: =font, font_size: 7, color: =plum}
      - {text: =loop.index, at: [7, 7.2], font: Poppins, font_size: 12, bold: =not low, color: =plum}
      - {text: {en: Points, ja: 減点}, box: [14, 0, 12, 50%], font: =font, font_size: 7.5, align: center, valign: middle, color: =plum}
      - {text: {en: Total, ja: 合計}, box: [14, 50%, 12, 50%], font: =font, font_size: 7.5, align: center, valign: middle, color: =plum}
  - {text: {en: Name, ja: 名前}, box: [4, 20, 26, 9], font: =font, font_size: 9, bold: true, align: center, valign: middle, color: '=plum if low else "white"'}
  - {each: =game.max_players, shape: line, box: "=[30 + loop.index0 * column, 20, 0, 97]", stroke: =rule, stroke_width: =pen}
  - {shape: rect, box: [4, 20, 178, 97], radius: 2, stroke: =rule, stroke_width: =pen * 2}

  - text:
      en: "**Points:** your highest card of each colour. The Mojo card’s holder adds {{ game.penalty }} if anyone is lower{{ ', or else scores 0' if published else '' }}."
      ja: "**減点**　各色の最大の数字を足します。モジョカードを受け取った人は、自分より減点の少ない人がいればさらに{{ game.penalty }}点を減点{{ '、いなければ0点' if published else '' }}。"
    box: [4, 118, 178, 5]
    font: =font
    font_size: 7.5
    valign: middle
    color: =plum

# The underside of the tray: some cards, the game in a few lines, and the contents.
with:
  low: =options.ink == "low"
  night: "#231a2e"
  lettering: Source Sans 3, Noto Sans JP
  notes: =components.notes | sum(attribute="count")
  rule_cards: =components["rule-cards"] | sum(attribute="count")
  middle: =panel.width / 2
layers:
  - {use: monjan/box-ground}
  - {use: monjan/logo, box: [20, 5, =panel.width - 40, 24]}
  - face: =item
    each: [earth-11, water-4, flare, wind-15, fire-16]
    with: {turn: =(loop.index - 3) * 7}
    at: [=middle + 150 * sin(turn), =201 - 150 * cos(turn)]
    width: 27
    rotate: =turn
    radius: 3
  - box: [7, 80, =panel.width - 14, =panel.height - 87]
    fill: ="none" if low else "#fff7e2"
    stroke: ="#472b82" if low else "#ffc93c"
    stroke_width: 0.8
    radius: 2.5
    padding: [2.5, 4]
    gap: 2.2
    valign: middle
    stack:
      - {text: {en: Mahjong with monsters, ja: モンスター×麻雀}, font: "Poppins, Noto Sans JP", font_size: 17, bold: true, align: center, color: "#8f1d1d"}
      - text:
          en: Collect three sets and a double. Battle cards are wild, but a set made with one has to win a fight!
          ja: "3セットとダブルを集めたら上がり。\nバトルカードはどの数字にもなります。\nただし、使ったセットで勝つのが条件！"
        font: =lettering
        font_size: 11
        shrink_to: 9
        wrap: balanced
        align: center
        color: =night
      - {image: monjan/marks/all, height: 8.5, line_art: =low}
      - text:
          en: "**{{ game.min_players }}–{{ game.max_players }} players**\n{{ components.monsters | length }} monsters · {{ components.battle | length }} battle cards · {{ notes }} notes\n{{ rule_cards }} rule cards · rulebook"
          ja: "**{{ game.min_players }}〜{{ game.max_players }}人用**\nカード{{ components.monsters | length + components.battle | length }}枚・お札{{ notes }}枚・ルールカード{{ rule_cards }}枚・説明書"
        font: =lettering
        font_size: 10
        shrink_to: 8
        lines: 3
        align: center
        color: =night
      - {text: {en: "Original game from the blog allithos123\nUnofficial edition, for personal play", ja: "原作：ブログ allithos123\n個人で遊ぶための非公式版"}, font: =lettering, font_size: 7.5, align: center, color: "#5a4d6b"}

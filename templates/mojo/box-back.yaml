with:
  low: =options.ink == "low"
  plum: "#2a1438"
  font: Poppins, Noto Sans JP
  cards: =components.numbers
  last: =cards | length - 1
layers:
  - use: mojo/box-ground
  # The lowest, middle and highest cards, clear of the thumb notch.
  - each: {step: [-1, 1, 0]}
    at: "=[panel.width / 2 + step * 19.4, 20.5 + step | abs * 1.2]"
    width: 17.9
    height: 25
    rotate: =step * 5
    group:
      - {face: "=cards[last * (step + 1) // 2].id", radius: 3}
      - {shape: rect, radius: 0.9, stroke: =plum, stroke_width: 0.2}
  - box: "=[4, 39, panel.width - 8, panel.height - 43]"
    fill: '="none" if low else "#fff7e3"'
    stroke: =plum
    radius: 3
    padding: [2.2, 3]
    gap: 1.2
    valign: middle
    stack:
      - {text: {en: How low can you go?, ja: どこまで減らせる？}, font: =font, font_size: 11, bold: true, align: center, color: "#b81a56"}
      - text:
          en: >-
            Play lower and you are safe. Play higher and you draw. Only your highest card of each colour counts
            against you, so end the round when you dare: if anyone is lower, it costs you {{ game.penalty }} more!
          ja: |-
            小さい数字を出せばセーフ。
            大きい数字なら1枚引きます。
            減点は各色でいちばん大きい数字だけ。
            終わらせた人の減点が最少で
            なければ、さらに{{ game.penalty }}点減点！
        font: =font
        font_size: 7.5
        shrink_to: 7
        line_height: 1.3
        align: center
        color: =plum
      - text:
          en: "**{{ cards | sum(attribute='count') }} number cards and the Mojo card**\nA game by Antoni Guillen.\nUnofficial edition, for personal play."
          ja: "**数字カード{{ cards | sum(attribute='count') }}枚・モジョカード1枚**\nゲームデザイン：Antoni Guillen\n個人で遊ぶための非公式版です。"
        font: =font
        font_size: 7
        align: center
        color: "#4b2a86"

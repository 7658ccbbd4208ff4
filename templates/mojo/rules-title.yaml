# The rulebook's title band. With `cover`, it is a booklet's front page.
defaults:
  cover: false
with:
  # A project's own game file may lack this.
  online: =game.minutes_online if "minutes_online" in game else 9
  low: =options.ink == "low"
  plum: "#2a1438"
  typeface: Poppins, Noto Sans JP
  facts:
    - {icon: players, words: {en: "{{ game.min_players }}–{{ game.max_players }} players", ja: "{{ game.min_players }}〜{{ game.max_players }}人"}}
    - {icon: time, words: {en: "{{ game.minutes }} minutes ({{ online }} online)", ja: "約{{ game.minutes }}分（オンライン{{ online }}分）"}}
    - {icon: age, words: {en: "Ages {{ game.age }}+", ja: "{{ game.age }}歳以上"}}
  fan: [blue-1, green-3, yellow-6, orange-9, red-12]
  card_width: =width * (0.3 if cover else 0.15)
  fan_x: =width * (0.5 if cover else 0.745)
  fan_y: =height * 0.61 if cover else (height - 13) * 0.47
layers:
  - {image: mojo/rules/rays, fit: cover, radius: 4, when: not low}
  - {shape: rect, box: [0.3, 0.3, =width - 0.6, =height - 0.6], radius: 4, stroke: "#4b2a86", stroke_width: 0.6, when: low}
  - use: mojo/logo
    box: '=[width * 0.09, height * 0.1, width * 0.82, height * 0.24] if cover else [6, height * 0.1, width * 0.45, height * 0.5]'
  - text: {en: Shed your cards. Keep your nerve., ja: 手札を減らして、減点をかわそう。}
    at: '=[width / 2, height * 0.38] if cover else [6 + width * 0.225, height * 0.65]'
    font: =typeface
    font_size: =17 if cover else 11
    bold: true
    color: =plum if low else "#ffd83d"
  - each: =fan
    with: {angle: =(loop.index - 3) * 11}
    face: =item
    radius: 3.5
    width: =card_width
    at: ["=fan_x + sin(angle) * card_width * 2.3", "=fan_y + (1 - cos(angle)) * card_width * 2.3"]
    rotate: =angle
  - box: [4, "=height - (20 if cover else 14.5)", =width - 8, 9.5]
    gap: 3
    align: center
    row:
      - each: =facts
        fill: ="white" if low else "#fff7e3"
        stroke: =plum
        stroke_width: 0.4
        radius: 4.75
        padding: [0, 4.5, 0, 3]
        gap: 2
        valign: middle
        row:
          - {image: "mojo/rules/{{ item.icon }}", width: 5.5, height: 5.5, color: "#4b2a86"}
          - {text: =item.words, font: =typeface, font_size: 11, bold: true, color: =plum}

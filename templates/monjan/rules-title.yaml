# The rulebook's title band. With `cover`, it is a booklet's front page.
defaults:
  cover: false
with:
  low: =options.ink == "low"
  night: "#231a2e"
  lettering: Poppins, Noto Sans JP
  facts:
    - {icon: players, words: {en: "{{ game.min_players }}–{{ game.max_players }} players", ja: "{{ game.min_players }}〜{{ game.max_players }}人"}}
    - {icon: time, words: {en: About 10 minutes a round, ja: 1局 約10分}}
layers:
  - {image: monjan/box/rays, fit: cover, radius: 4, when: not low}
  - {shape: rect, box: [1.5, 1.5, =width - 3, =height - 3], radius: 2.8, stroke: ="#472b82" if low else "#ffc93c", stroke_width: 0.5}
  - when: cover
    group:
      - {image: monjan/box/fire, box: [14%, 27%, 74%, 50%], line_art: =low}
      - {image: monjan/box/wind, box: [55%, 52%, 42%, 32%], line_art: =low}
      - {image: monjan/box/water, box: [3%, 51%, 42%, 32%], line_art: =low}
      - {image: monjan/box/void, box: [48%, 67%, 29%, 21%], line_art: =low}
      - {image: monjan/box/earth, box: [22%, 66%, 31%, 23%], line_art: =low}
      - {use: monjan/logo, box: [7%, 3%, 86%, 24%]}
  - when: not cover
    group:
      - {image: monjan/box/fire, box: [1.5%, 30%, 30%, 66%], line_art: =low}
      - {image: monjan/box/wind, box: [70%, 34%, 28.5%, 58%], line_art: =low}
      - {use: monjan/logo, box: [22%, 6%, 56%, 54%]}
      - text: {en: Collect. Summon. Battle!, ja: 集めて、召喚して、バトル！}
        at: [50%, 70%]
        font: =lettering
        font_size: 12
        bold: true
        color: =night if low else "white"
        outline: {color: ="white" if low else night, width: 0.5}
  - box: [4, "=height - (17 if cover else 13)", =width - 8, 9]
    gap: 3
    align: center
    row:
      - each: =facts
        fill: ="white" if low else "#ffc93c"
        stroke: =night
        stroke_width: 0.5
        radius: 4.5
        padding: [0, 4.5, 0, 3]
        gap: 2
        valign: middle
        row:
          - {image: "monjan/rules/{{ item.icon }}", width: 5.2, height: 5.2, color: =night}
          - {text: =item.words, font: =lettering, font_size: 10.5, bold: true, color: =night}

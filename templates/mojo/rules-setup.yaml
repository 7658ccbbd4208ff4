# A table set up for three. The numbers are those of the rulebook's steps. Drawn for 96 x 58 mm.
with:
  low: =options.ink == "low"
  accent: "#4b2a86"
  typeface: Poppins, Noto Sans JP
  seats: [{x: 48, y: 48.5, turn: 0}, {x: 11, y: 24, turn: 90}, {x: 85, y: 24, turn: -90}]
  middle:
    - {x: 31, step: 1, name: {en: Mojo card, ja: モジョカード}}
    - {x: 48, step: 3, name: {en: Draw pile, ja: 山札}}
    - {x: 65, step: 4, name: {en: Discards, ja: 捨て札}}
layers:
  - {shape: rect, box: [0.3, 0.3, 95.4, 57.4], radius: 7, fill: '="none" if low else "#ece5f7"', stroke: "#b9a8dc", stroke_width: 0.4}
  - each: {seat: =seats}
    at: [=seat.x, =seat.y]
    width: =12 + (game.hand - 1) * 30 / game.hand
    height: 15.5
    rotate: =seat.turn
    group:
      - {each: =game.hand, face: blue-0, side: back, radius: 4, box: [=loop.index0 * 30 / game.hand, 0, 11.1, 15.5]}
  - {face: mojo, radius: 4, box: [23.8, 9.5, 14.4, 20.1]}
  - {each: [1.2, 0.6], shape: rect, box: [=40.8 + item, =9.5 + item, 14.4, 20.1], radius: 0.9, fill: white, stroke: "#6b6078", stroke_width: 0.15}
  - {face: orange-9, side: '="back" if options.edition == "published" else "front"', radius: 4, box: [40.8, 9.5, 14.4, 20.1]}
  - {face: yellow-7, radius: 4, box: [57.8, 9.5, 14.4, 20.1]}
  - {each: =middle, text: =item.name, at: [=item.x, 33.8], font: =typeface, font_size: 8, bold: true, color: =accent}
  - text: {en: "{{ game.hand }} cards each", ja: "手札は{{ game.hand }}枚ずつ"}
    at: [80, 50]
    font: =typeface
    font_size: 8
    bold: true
    color: =accent
  - each: '=middle + [{"x": 23, "y": 49, "step": 2}]'
    text: =item.step
    at: [=item.x, "=item.y | default(5.5)"]
    width: 5.4
    height: 5.4
    radius: 2.7
    fill: =accent
    font: Poppins
    font_size: 9.5
    bold: true
    align: center
    valign: middle
    color: white

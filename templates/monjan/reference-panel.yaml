# One titled panel of the rule card. Pass it `heading`.
with:
  low: =options.ink == "low"
layers:
  - {shape: rect, radius: 1.2, fill: ="none" if low else "#fff7e2", stroke: "#6a45b8", stroke_width: 0.4}
  - text: =heading
    box: [0, 0, 100%, 5.4]
    padding: [0, 2.5]
    radius: 1.2
    fill: ="none" if low else "#6a45b8"
    font: Poppins, Noto Sans JP
    font_size: 9
    bold: true
    valign: middle
    color: ="#472b82" if low else "white"

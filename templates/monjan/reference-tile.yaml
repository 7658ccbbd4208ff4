# A card's index alone, for the example on the rule card. Pass it `wanted`, a card's id.
with:
  low: =options.ink == "low"
  shown: =(components.monsters + components.battle) | selectattr("id", "eq", wanted) | first
  suit: =shown.element
  on_ink: =suit.dark if low else "#231a2e" if suit in ["fire", "earth", "wind"] else "white"
layers:
  - {shape: rect, radius: 1, fill: '=suit.ink | mix("white", 0.8) if low else suit.ink', stroke: =suit.ink if low else "#231a2e", stroke_width: 0.35}
  - {text: =shown.number, when: shown.number, at: [50%, 2.9], font: Poppins, font_size: 11.5, bold: true, color: =on_ink}
  - {image: ["{{ wanted }}", "monjan/{{ wanted }}"], when: not shown.number, box: [1.1, 0.5, 4.7, 4.7], line_art: =low}
  - {image: "monjan/marks/{{ suit }}", at: [50%, 7.2], width: 3.6, color: =on_ink}

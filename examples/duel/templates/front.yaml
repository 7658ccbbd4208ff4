# yaml-language-server: $schema=../../../schemas/template.schema.json
with:
  dark: =faction.ink | mix("#14121c", 0.55)
  trim: ="#e8c26a" if type == "Leader" else faction.ink | mix("white", 0.45)
layers:
  - {shape: rect, box: bleed, fill: "#14121c"}
  - {shape: rect, box: safe, radius: 2.2, fill: [=faction.ink, =dark]}
  - {image: =art, box: [4, 12.4, 55, 40.6], fit: cover}
  - {shape: rect, box: [4, 12.4, 55, 40.6], stroke: =trim, stroke_width: 0.35}

  - box: [4.2, 3.8, 54, 7.8]
    gap: 1.8
    valign: middle
    row:
      - text: =cost
        when: cost != ""
        width: 7.4
        height: 7.4
        radius: 3.7
        fill: "#fff6df"
        color: =dark
        font: Poppins
        bold: true
        font_size: 14
        align: center
        valign: middle
      - {shape: polygon, when: type == "Leader", sides: 8, star: 0.55, width: 7.4, height: 7.4, fill: =trim}
      - {text: =name, grow: 1, font: Gentium Book Plus, bold: true, font_size: 13.5, shrink_to: 9, lines: 1, color: white}
      - {image: =faction.icon, width: 4.8, height: 4.8, color: white}

  - box: [4, 54, 55, 26]
    padding: [3, 2.5, 3.4, 2.5]
    radius: 1.2
    fill: ["#fffaf0", "=faction.ink | mix('#fffaf0', 0.88)"]
    gap: 1.2
    align: center
    valign: middle
    stack:
      - {text: =text, font: Source Sans 3, font_size: 10, shrink_to: 7, line_height: 1.15, wrap: balanced, color: "#1d1a26"}
      - {text: =flavour, font: Gentium Book Plus, italic: true, font_size: 8, shrink_to: 7, wrap: balanced, color: =dark}

  - text: "{{ faction | upper }} {{ type | upper }}"
    at: [50%, 53.5]
    padding: [0.8, 3]
    radius: 2.4
    fill: =dark
    stroke: =trim
    stroke_width: 0.35
    font: Poppins
    bold: true
    font_size: 7
    letter_spacing: 0.08
    color: white

  - {use: stat, when: attack != "", box: [4, 76.8, 14, 7.2], with: {value: =attack, icon: attack}}
  - {use: stat, when: health != "", box: [45, 76.8, 14, 7.2], with: {value: =health, icon: health}}
  - {text: "Limit {{ limit }} in a deck", when: limit, at: [50%, 82.4], font: Source Sans 3, font_size: 7, color: white}

# yaml-language-server: $schema=../../../schemas/template.schema.json
with:
  night: "#14121c"
  cream: "#fff6df"
  gold: ["#fbeab4", "#dcb35c", "#96702c"]
  dark: =faction.ink | mix(night, 0.6)
  is_leader: =type == "Leader"
  # The room of the attack and health badges, which the text flows round.
  corners: =[[3, 73.6, 12.2, 12], [47.8, 73.6, 12.2, 12]] if health != "" else []
layers:
  - {shape: rect, box: bleed, fill: =night}
  - shape: rect
    box: [3, 3, 57, 78.6]
    radius: 2.4
    fill: '=gold if is_leader else [faction.ink | mix("white", 0.12), faction.ink, dark]'

  - {image: =art, box: [4.6, 11, 53.8, 40], fit: cover, valign: top}
  - {shape: rect, box: [4.6, 11, 53.8, 40], stroke: =night, stroke_width: 0.35}

  - box: [4.6, 53, 53.8, 27.2]
    group:
      - {shape: rect, radius: 0.8, fill: ["#fffaee", "#efe2c4"], stroke: =night, stroke_width: 0.35}
      - {image: =faction.icon, at: [50%, 56%], width: 19, color: =faction.ink, opacity: 0.08}

  # The name, between the cost and the faction's sign.
  - {use: plate, box: [6, 4.5, 52.9, 6.8]}
  - text: =name
    box: [14.2, 4.3, 37.4, 7.2]
    valign: middle
    font: Gentium Book Plus
    bold: true
    caps: small
    font_size: 12.5
    shrink_to: 9
    lines: 1
    letter_spacing: 0.02
    color: =cream
    shadow: {color: "#000000b0", offset: [0.15, 0.2]}
  - {image: =faction.icon, at: [55, 7.9], width: 4.2, color: "#f0d388"}
  - {shape: polygon, sides: 6, at: [8.2, 8.2], width: 9.2, height: 10.4, fill: =gold, stroke: =night, stroke_width: 0.35}
  - {shape: polygon, sides: 6, at: [8.2, 8.2], width: 7.5, height: 8.5, fill: {radial: ["#4b4270", =night]}}
  - {text: =cost, when: not is_leader, at: [8.2, 8], font: Gentium Book Plus, bold: true, font_size: 17, color: white}
  - {text: ♛, when: is_leader, at: [8.2, 8.1], font_size: 14, color: "#f0d388"}

  - {use: plate, box: [4.1, 49.9, 54.8, 4.8]}
  - box: [6.8, 49.8, 49.4, 4.8]
    valign: middle
    row:
      - text: "{{ faction }} {{ type }}"
        grow: 1
        font: Gentium Book Plus
        bold: true
        caps: small
        font_size: 8.5
        letter_spacing: 0.05
        color: =cream
      - text: '{{ limit | plural("One copy", "# copies") }} in a deck'
        when: limit
        font: Gentium Book Plus
        italic: true
        font_size: 7
        color: "#f0d388"

  - box: [6.8, 56, 49.4, 23.2]
    gap: 0.9
    valign: middle
    shrink: together
    stack:
      # A layer for each line of the cell, so that the gap parts them. Brackets that end a line are a reminder.
      - each: {line: =text.split("\n")}
        text: >-
          =(line | replace("(", "<reminder>(", 1) ~ "</reminder>" if "(" in line and line[-1] == ")" else line)
          | replace("↻ ", "- ")
        bullets: ="↻" if is_leader else "✦"
        font: Gentium Book Plus
        font_size: 8.75
        shrink_to: 7
        line_height: 1.12
        hyphenate: true
        avoid: =corners
        color: "#1d1a26"
      - stack: [{shape: rect, height: 0.15, fill: {linear: ["#96702c00", "#96702c", "#96702c00"], angle: 90}}]
        padding: [0.4, 0]
      - text: =flavour
        font: Gentium Book Plus
        italic: true
        font_size: 8
        shrink_to: 6
        line_height: 1.1
        align: center
        wrap: balanced
        avoid: =corners
        color: =dark

  - {use: stat, when: attack != "", box: [3, 73.8, 11.4, 11.4], with: {value: =attack, badge: attack}}
  - {use: stat, when: health != "", box: [49.3, 74.5, 10.7, 10.7], with: {value: =health, badge: health}}
  - text: "{{ game.title }} ✦ {{ card | collector_number(digits=2) }}"
    at: [50%, 83.6]
    font: Source Sans 3
    caps: small
    font_size: 6
    letter_spacing: 0.08
    color: "#cfc6dd"

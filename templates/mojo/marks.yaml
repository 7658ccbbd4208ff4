# Each colour's mark on a disc, in a row.
defaults: {turn: 0}
layers:
  - box: trim
    gap: 0.8
    row:
      - each: {key: =tables.color.keys()}
        with:
          ink: =tables.color[key].ink
          low: =options.ink == "low"
        grow: 1
        rotate: =turn
        group:
          - {shape: ellipse, fill: =ink, stroke: "#fff7e3", stroke_width: 0.4, when: not low}
          - image: ["mojo/{{ key }}", mojo/star]
            box: '="trim" if low else ["18%", "18%", "64%", "64%"]'
            color: '=ink if low else "white" if key in ["blue", "red"] else "#2a1438"'

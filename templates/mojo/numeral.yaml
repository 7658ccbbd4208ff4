# A large number, put together from drawn digits. Pass `figure` (such as 12 or "+10") and `tint`.
with:
  signs: =figure | string | list
  drawn: =signs is within("+0123456789" | list)
layers:
  - when: drawn
    box: trim
    align: center
    row:
      - each: {sign: =signs}
        image: "mojo/numerals/{{ 'plus' if sign == '+' else sign }}"
        color: =tint
        line_art: =options.ink == "low"
  - when: not drawn
    text: =figure
    box: trim
    font: Poppins
    font_size: 72
    shrink_to: 12
    bold: true
    align: center
    valign: middle
    color: =tint
    outline: {color: "#2a1438", width: 0.8}

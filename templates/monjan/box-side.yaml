# The box's long walls: the title to one side of the lid's thumb notch, and monsters to the other.
with:
  low: =options.ink == "low"
  tall: =panel.height - 6
  middle: =panel.width / 2
layers:
  - {use: monjan/box-ground}
  - {use: monjan/logo, box: [6, 3, =middle - 14, =tall]}
  - image: =item
    each: [monjan/box/water, monjan/box/earth, monjan/box/wind]
    box: [=middle + 8 + loop.index0 * (middle - 12) / 3, 3, =(middle - 12) / 3, =tall]
    line_art: =low

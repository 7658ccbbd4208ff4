# What lies behind every panel of the box. It has no frame, so a fold may miss a little.
layers:
  - {shape: rect, box: bleed, fill: "#2c1f4c", when: options.ink == "full"}
  - {image: monjan/box/rays, box: bleed, fit: cover, when: options.ink == "full"}

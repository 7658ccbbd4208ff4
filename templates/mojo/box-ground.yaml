# What lies behind every panel of the box.
layers:
  - {image: mojo/swirl, box: bleed, fit: cover, when: options.ink != "low"}

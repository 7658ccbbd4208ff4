# The title, as large as its box allows. It is 2.4 times as wide as high, and suits any ground.
layers:
  - image: ["monjan/logo/{{ lang }}", monjan/logo/en]
    fit: contain
    color: "#ffd83e"  # the letters, in low ink
    line_art: =options.ink == "low"

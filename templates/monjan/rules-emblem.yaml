# The emblem of the battle card `id`, for the rulebook's table.
layers:
  - {image: ["{{ id }}", "monjan/{{ id }}"], line_art: =options.ink == "low"}

# Players, time and age in a row. Pass `text_color`.
with:
  # A project's own game file may lack this.
  online: =game.minutes_online if "minutes_online" in game else 9
layers:
  - box: trim
    gap: 0.8
    align: center
    row:
      - each:
          fact:
            - {en: "**{{ game.min_players }}–{{ game.max_players }}** players", ja: "**{{ game.min_players }}〜{{ game.max_players }}**人"}
            - en: "**{{ game.minutes }}** min ({{ online }} online)"
              ja: "約**{{ game.minutes }}**分（オンライン{{ online }}分）"
            - {en: "Ages **{{ game.age }}+**", ja: "**{{ game.age }}**歳以上"}
        text: =fact
        padding: [0, 1.1]
        radius: 2.5
        stroke: =text_color
        stroke_width: 0.3
        font: Poppins, Noto Sans JP
        font_size: 7
        wrap: none
        align: center
        valign: middle
        color: =text_color

# Players, time and age in a row. Pass `text_color`.
layers:
  - box: trim
    gap: 0.8
    align: center
    row:
      - each:
          fact:
            - {en: "**{{ game.min_players }}–{{ game.max_players }}** players", ja: "**{{ game.min_players }}〜{{ game.max_players }}**人"}
            - en: "**{{ game.minutes }}** min{{ ' (%s online)' | format(game.minutes_online) if 'minutes_online' in game }}"
              ja: "約**{{ game.minutes }}**分{{ '（オンライン%s分）' | format(game.minutes_online) if 'minutes_online' in game }}"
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

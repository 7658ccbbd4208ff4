"""What the calibration page says, in each language."""

WORDS = {
    "en": {
        "title": "Printer calibration",
        "page": "page {n}",
        "top": "TOP",
        "print": "Print both sides of one sheet at **100%** (actual size, not fit to page), as you will print cards.",
        "now": "{paper}, {orientation}. Printed with {flags}",
        "portrait": "portrait",
        "landscape": "landscape",
        "size": "1  Size",
        "size_how": "Lay a ruler along the X arrow, with its 0 on the long line. Slide it across the ticks until one "
        "stands at exactly **{length} mm**, and note that tick's number. Do the same for Y, then turn to page 2.",
        "light": "2  Position",
        "light_how": "Hold the sheet to the light with this side towards you. The black cross of page 1 runs through "
        "one tick of the X scale and one of the Y scale: note their numbers. "
        "The black dot shows in one of the two rings: note the words under that ring.",
        "example": "an example",
        "reads": "this would read 1.5",
        "dot": "if the dot is here",
        "type": "3  Type what you read",
        "check": "X comes first, then Y. This saves the values and writes the page again as a check: the cross should "
        "then pass through the centre of the target. If not, type the new readings in place of the old.",
        "name": "NAME",
    },
    "ja": {
        "title": "プリンターの位置合わせ",
        "page": "{n}ページ目",
        "top": "上",
        "print": "カードと同じ設定で、1枚の両面に**100%**（実際のサイズ）で印刷します。「用紙に合わせる」は切ります。",
        "now": "{paper}、{orientation}。このページの設定：{flags}",
        "portrait": "縦向き",
        "landscape": "横向き",
        "size": "1　大きさ",
        "size_how": "Xの矢印に沿って定規を置き、0を長い線に合わせます。定規を平行にずらし、"
        "ちょうど**{length} mm**に来る目盛りの数字を控えます。Yも同じように測り、2ページ目に進みます。",
        "light": "2　位置",
        "light_how": "この面を手前にして、紙を光に透かします。1ページ目の黒い十字と重なる目盛りをXとYから1つずつ探し、"
        "数字を控えます。黒い丸は2つの輪のどちらかに透けて見えます。その輪の下の文字も控えます。",
        "example": "読み方の例",
        "reads": "この場合は 1.5",
        "dot": "丸がここなら",
        "type": "3　読んだ値をそのまま入力",
        "check": "X、Yの順に入力します。値が保存され、確認用のページができます。"
        "十字が中央の的の真ん中を通れば完了です。ずれていたら、新しく読んだ値をそのまま入力し直します。",
        "name": "名前",
    },
}

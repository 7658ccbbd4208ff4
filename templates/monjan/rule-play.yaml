# The rule card's back: what to collect, a turn, a battle, the calls and the table `score`.
with:
  low: =options.ink == "low"
  night: "#231a2e"
  lettering: Source Sans 3, Noto Sans JP
  accent: "#8f1d1d"
  groups:
    - {cards: [fire-6, fire-7, fire-8], label: {en: Run, ja: 続き数字}, rule: {en: one element, ja: 同じ属性}}
    - {cards: [water-12, earth-12, void-12], label: {en: Triplet, ja: 同数字}, rule: {en: three elements, ja: 別々の属性}}
    - {cards: [wind-2, wind-3, wing], label: {en: Action set, ja: アクションカード}, rule: {en: one battle card, ja: バトルカード1枚}}
    - {cards: [water-5, earth-5], label: {en: Double, ja: ダブル}, rule: {en: monsters, ja: モンスター}}
  panels:
    - top: 42.4
      height: 19.6
      word_width: {en: 16, ja: 12.5}
      heading: {en: Your turn, ja: 手番}
      lines:
        - {word: {en: 1 Draw, ja: 1 引く}, means: {en: "One from the stock. If it is empty, the round ends unpaid.", ja: 束から1枚。束がなければ、支払いなしで局を終える}}
        - word: {en: 2 Summon, ja: 2 召喚}
          means: {en: "Optional. Stack an action set face up; turn the pile over.", ja: "任意。アクションカードを表向きで重ね、まとめて裏返す"}
        - word: {en: 3 Attack, ja: 3 攻撃}
          means: {en: "Optional. Once, with a set summoned on an earlier turn.", ja: "任意。前の手番までに召喚したセットで1回"}
        - {word: {en: 4 Discard, ja: 4 捨てる}, means: {en: "One card, face up; others may claim it. Or go out instead.", ja: 1枚を表向きで（ほかの人は鳴ける）。そろえば上がり}}
    - top: 62.8
      height: 27.2
      word_width: {en: 16, ja: 12.5}
      heading: {en: "Battle: the greater strength wins", ja: "バトル：強さの大きいほうが勝ち"}
      lines:
        - word: {en: Strength, ja: 強さ}
          means: {en: "Turn the pile face up. The **upper monster’s** number fights.", ja: セットを表に返し、**上側のモンスター**の数字で戦う}
        - word: {en: Ability, ja: 能力}
          means: {en: "On only if the battle card is then **on top**.", ja: そのときバトルカードが**いちばん上**なら使う}
        - {word: {en: Win, ja: 勝ち}, means: {en: "Pool the set, face up on your left.", ja: 自分の左側に表向きでプールする}}
        - word: {en: Defeat, ja: 負け}
          means: {en: "Discard one of its cards, take back two, and draw one.", ja: セットの1枚を捨て、2枚を手札に戻し、1枚引く}
        - word: {en: Tie, ja: 引き分け}
          means: {en: "Both sets stay, face up. Against the stock, turn up again.", ja: どちらも表向きで残る。束が相手ならめくり直す}
        - word: {en: The stock, ja: 束}
          means: {en: "Turn up until a monster appears. It uses any abilities found.", ja: モンスターが出るまでめくる。先に出た能力も使う}
    - top: 91
      height: 23.6
      word_width: {en: 16.5, ja: 20}
      heading: {en: Calls, ja: 宣言}
      lines:
        - word: {en: Mon!, ja: モン}
          means: {en: "Claim a discard for a run. Pool it, then discard.", ja: 捨て札で続き数字を作り、プールして1枚捨てる}
        - word: {en: Jan!, ja: ジャン}
          means: {en: "Or for a triplet. Monsters only; **two claims a round at most**.", ja: 同数字を作る。どちらもモンスターのみ、**1局に計2回**}
        - {word: {en: Action!, ja: アクション}, means: {en: "Attack a summoned set or the stock.", ja: 召喚されたセットか、束を攻撃する}}
        - word: {en: Judgement!, ja: ジャッジメント}
          means: {en: "Go out on your turn. The others pay equal shares.", ja: 自分の手番で上がる。ほかの全員が等分して払う}
        - word: {en: Lost!, ja: ロスト}
          means: {en: "Go out on a discard. The discarder pays it all.", ja: 捨て札で上がる。捨てた人が全額を払う}
  earned:
    base: {en: Whenever you go out, ja: 上がれば必ず}
    two_runs: {en: Exactly two runs of one element, ja: 2セットだけが同じ属性の続き数字}
    three_runs: {en: Three runs of one element, ja: 3セットとも同じ属性の続き数字}
    triplets: {en: Three triplets, ja: 3セットとも同数字}
    treasure: {en: A set won with Treasure’s ability, ja: トレジャーの能力を使って勝った}
    lost: {en: "On top of the score, after Lost", ja: ロストのとき、得点に上乗せ}
layers:
  - {use: monjan/reference, with: {heading: {en: How to play, ja: 遊び方}}}

  - use: monjan/reference-panel
    box: [4, 14.5, 92, 27.1]
    with: {heading: {en: Collect three sets and a double, ja: 3セットとダブルをそろえる}}
  - box: [6, 19.9, 88, 15.4]
    gap: 2.6
    align: center
    row:
      - each: {set: =groups}
        width: =set.cards | length * 7.3 - 0.4
        group:
          - {use: monjan/reference-tile, each: =set.cards, box: [=loop.index0 * 7.3, 0, 6.9, 9.6], with: {wanted: =item}}
          - {text: =set.label, at: [50%, 11.3], font: =lettering, font_size: 7.2, bold: true, color: =accent}
          - {text: =set.rule, at: [50%, 14], font: =lettering, font_size: 7, color: =night}
  - text:
      en: "A battle card is any number, but its own element.\nYou need at least one action set, and each must have won a battle."
      ja: "バトルカードは、数字は自由で属性はそのまま\nアクションカードは1セット以上必要。すべてバトルに勝っていること"
    at: [50, 38.3]
    align: center
    line_height: 1.12
    font: =lettering
    font_size: 7
    bold: true
    color: =night

  - each: {part: =panels}
    group:
      - {use: monjan/reference-panel, box: [4, =part.top, 92, =part.height], with: {heading: =part.heading}}
      - box: [6, =part.top + 5.3, 89, =part.height - 5.9]
        stack:
          - each: =part.lines
            grow: 1
            valign: middle
            row:
              - {text: =item.word, width: =part.word_width, font: =lettering, font_size: {en: 8, ja: 7.2}, bold: true, color: =accent}
              - {text: =item.means, grow: 1, font: =lettering, font_size: {en: 8, ja: 7.5}, shrink_to: 7, lines: 1, color: =night}

  - {use: monjan/reference-panel, box: [4, 115.6, 92, 28.4], with: {heading: {en: Score (mos), ja: 得点（mos）}}}
  - box: [5, 120.9, 90, 22.5]
    stack:
      - each: {key: =tables.score | list}
        with: {score: "=tables.score[key]"}
        grow: 1
        valign: middle
        padding: [0, 1]
        radius: 0.8
        fill: ="#f9e4b4" if loop.index is even and not low else "none"
        row:
          - {text: =score.name, width: 24, font: =lettering, font_size: {en: 8, ja: 7.2}, bold: true, color: =accent}
          - {text: '=earned[key] if key in earned else ""', grow: 1, font: =lettering, font_size: {en: 8, ja: 7.5}, shrink_to: 7, lines: 1, color: =night}
          - {text: '{{ "" if key == "base" else "+" }}{{ score.mos }}', width: 13, font: Poppins, font_size: 8.3, bold: true, align: right, color: =night}

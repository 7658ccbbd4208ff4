format: 1
games:
  mojo:
    title: {en: Mojo, ja: モジョ}
    languages: [en, ja]
    referee: mojo
    about:
      min_players: 2
      max_players: 8
      minutes: 30      # at a table; this and the age are the publisher's figures
      minutes_online: 9
      age: 8
      hand: 8          # cards dealt
      limit: 50        # the game ends when a total reaches this
      penalty: 10      # for a holder of the Mojo card who is undercut
      mojo_time: 3     # a turn that ends with this many cards or fewer starts Mojo Time
      mojo_time_duel: 2  # the same for two players, in the published edition
    options:
      edition: [guide, published]
      ink: [full, low]
    tables:
      color:
        blue: {ink: "#2364c8", dark: "#123f78", light: "#a9d4f5", name: {en: Blue, ja: 青}}
        green: {ink: "#1fa383", dark: "#0b5c4d", light: "#b4ecd2", name: {en: Green, ja: 緑}}
        yellow: {ink: "#ffdf3d", dark: "#7a5200", light: "#fff3b8", name: {en: Yellow, ja: 黄}}
        orange: {ink: "#fb9642", dark: "#8a3a00", light: "#ffdcb0", name: {en: Orange, ja: オレンジ}}
        red: {ink: "#9e1128", dark: "#5e0a1a", light: "#ffb9ad", name: {en: Red, ja: 赤}}
    icons:
      <blue>: mojo/blue.svg
      <green>: mojo/green.svg
      <yellow>: mojo/yellow.svg
      <orange>: mojo/orange.svg
      <red>: mojo/red.svg
    components:
      numbers:
        size: standard
        front: mojo/number
        back: mojo/back
        id: "{{ color }}-{{ value }}"
        name: {en: "{{ color.name }} {{ value }}", ja: "{{ color.name }}{{ value }}"}
        cards:
          - {color: blue, each: {value: 0..1}, count: 4}
          - {color: green, each: {value: 2..4}, count: 5}
          - {color: yellow, each: {value: 5..7}, count: 6}
          - {color: orange, each: {value: 8..10}, count: 7}
          - {color: red, each: {value: 11..12}, count: 8}
      mojo:
        size: standard
        front: mojo/mojo-0
        back: mojo/mojo-10
        cards:
          - {id: mojo, name: {en: Mojo card, ja: モジョカード}}
    extras:
      score-pad:
        size: [186, 126]
        front: mojo/score-pad
        back: none
        cards:
          - {id: score-pad, count: 2, name: {en: Score pad, ja: 得点表}}
    file_titles:
      score-pad: {en: score pad, ja: 得点表}
    box: {front: mojo/box-front, back: mojo/box-back, side: mojo/box-side, top: mojo/box-top}
    # Written from the rules, not from the cards above, so that a mistake in either is caught.
    checks:
      - {in: numbers, total: 78}
      - {in: mojo, total: 1}
      - {in: numbers, per: color, total: {blue: 8, green: 15, yellow: 18, orange: 21, red: 16}}
      - in: numbers
        per: value
        total: {0: 4, 1: 4, 2: 5, 3: 5, 4: 5, 5: 6, 6: 6, 7: 6, 8: 7, 9: 7, 10: 7, 11: 8, 12: 8}
      - in: numbers
        per: value
        expect:
          0: {color: blue}
          1: {color: blue}
          2: {color: green}
          3: {color: green}
          4: {color: green}
          5: {color: yellow}
          6: {color: yellow}
          7: {color: yellow}
          8: {color: orange}
          9: {color: orange}
          10: {color: orange}
          11: {color: red}
          12: {color: red}

  monjan:
    title: {en: Monjan, ja: モンジャン}
    languages: [en, ja]
    referee: monjan
    about:
      min_players: 2
      max_players: 4
      hand: 11         # cards dealt
      purse: 5000      # mos for each player
    options:
      players: [4, 2, 3]
      base_win: 1800
      ink: [full, low]
    tables:
      element:
        fire: {ink: "#f04e3e", dark: "#8f1d1d", light: "#ffd9a8", kanji: 火, name: {en: Fire, ja: 火}, aliases: [火]}
        water: {ink: "#155ebd", dark: "#0f3a7a", light: "#bfe6fa", kanji: 水, name: {en: Water, ja: 水}, aliases: [水]}
        earth: {ink: "#ecad32", dark: "#6b4014", light: "#f9e4b4", kanji: 土, name: {en: Earth, ja: 土}, aliases: [土, 地]}
        wind: {ink: "#b6f2a0", dark: "#1c6140", light: "#e2f8cf", kanji: 風, name: {en: Wind, ja: 風}, aliases: [風]}
        void: {ink: "#41267c", dark: "#2f1d5a", light: "#dcd0f5", kanji: 無, name: {en: Void, ja: 無}, aliases: [無]}
      number:
        1: {species: {en: Blob, ja: スライム}}
        2: {species: {en: Mushroom, ja: キノコ}}
        3: {species: {en: Bat, ja: コウモリ}}
        4: {species: {en: Frog, ja: カエル}}
        5: {species: {en: Beetle, ja: カブト}}
        6: {species: {en: Crab, ja: カニ}}
        7: {species: {en: Fox, ja: キツネ}}
        8: {species: {en: Serpent, ja: ヘビ}}
        9: {species: {en: Tortoise, ja: カメ}}
        10: {species: {en: Owl, ja: フクロウ}}
        11: {species: {en: Kraken, ja: クラーケン}}
        12: {species: {en: Wolf, ja: オオカミ}}
        13: {species: {en: Golem, ja: ゴーレム}}
        14: {species: {en: Oni, ja: オニ}}
        15: {species: {en: Griffin, ja: グリフォン}}
        16: {species: {en: Dragon, ja: ドラゴン}}
      ability:
        boost: {}
        revolution: {}
        cancel: {}
        playback: {}
        steal: {}
        treasure: {}
        virus: {}
        search: {}
        trans: {}
        king: {}
        kill: {}
      # What a player who goes out is paid.
      score:
        base: {mos: =options.base_win, name: {en: Base win, ja: 基本点}}
        two_runs: {mos: 1200, name: {en: All One Colour, ja: オールワンカラー}}
        three_runs: {mos: 2400, name: {en: All One Colour, ja: オールワンカラー}}
        triplets: {mos: 600, name: {en: Random Colour, ja: ランダムカラー}}
        treasure: {mos: 1200, name: {en: Treasure, ja: トレジャー}}
        lost: {mos: 600, name: {en: Lost bonus, ja: ロストボーナス}}
    icons:
      <fire>: monjan/marks/fire.svg
      <water>: monjan/marks/water.svg
      <earth>: monjan/marks/earth.svg
      <wind>: monjan/marks/wind.svg
      <void>: monjan/marks/void.svg
    components:
      monsters:
        size: standard
        front: monjan/monster
        back: monjan/back
        id: "{{ element }}-{{ number }}"
        cards:
          - element: fire
            cards:
              - {number: 1, name: {en: Cinderblob, ja: ヒノコロン}}
              - {number: 2, name: {en: Embercap, ja: カエンダケ}}
              - {number: 3, name: {en: Scorchbat, ja: ホムラバット}}
              - {number: 4, name: {en: Lavahop, ja: マグマガエル}}
              - {number: 5, name: {en: Torchhorn, ja: カガリカブト}}
              - {number: 6, name: {en: Kilnclaw, ja: カマドガニ}}
              - {number: 7, name: {en: Blazetail, ja: キツネビ}}
              - {number: 8, name: {en: Pyrecoil, ja: グレンコブラ}}
              - {number: 9, name: {en: Cratershell, ja: カザンガメ}}
              - {number: 10, name: {en: Ashhoot, ja: ホカゲフクロウ}}
              - {number: 11, name: {en: Magmakraken, ja: ヨウガンダコ}}
              - {number: 12, name: {en: Flamefang, ja: エンロウ}}
              - {number: 13, name: {en: Forgeguard, ja: ヨウコウゴーレム}}
              - {number: 14, name: {en: Inferno Oni, ja: ゴウカオニ}}
              - {number: 15, name: {en: Suntalon, ja: ニチリングリフ}}
              - {number: 16, name: {en: Volcarex, ja: ボルカレクス}}
          - element: water
            cards:
              - {number: 1, name: {en: Dewdrop, ja: シズクン}}
              - {number: 2, name: {en: Jellycap, ja: クラゲダケ}}
              - {number: 3, name: {en: Finflit, ja: ヒレバット}}
              - {number: 4, name: {en: Ripplehop, ja: ナミノリガエル}}
              - {number: 5, name: {en: Coralhorn, ja: サンゴカブト}}
              - {number: 6, name: {en: Tideclaw, ja: ウズシオガニ}}
              - {number: 7, name: {en: Raintail, ja: シグレギツネ}}
              - {number: 8, name: {en: Deepcoil, ja: ミズチ}}
              - {number: 9, name: {en: Reefshell, ja: リュウグウガメ}}
              - {number: 10, name: {en: Misthoot, ja: キリフクロウ}}
              - {number: 11, name: {en: Maelstrom, ja: ウミボウズ}}
              - {number: 12, name: {en: Frostfang, ja: ヒョウロウ}}
              - {number: 13, name: {en: Floeguard, ja: ヒョウザンゴーレム}}
              - {number: 14, name: {en: Torrent Oni, ja: オオナミオニ}}
              - {number: 15, name: {en: Seaplume, ja: ワダツミグリフ}}
              - {number: 16, name: {en: Thalassor, ja: タラッサドン}}
          - element: earth
            cards:
              - {number: 1, name: {en: Mudpat, ja: ドロッペ}}
              - {number: 2, name: {en: Stonecap, ja: イワダケン}}
              - {number: 3, name: {en: Shardbat, ja: スイショウバット}}
              - {number: 4, name: {en: Cragtoad, ja: ガンセキガマ}}
              - {number: 5, name: {en: Drillhorn, ja: ドリルカブト}}
              - {number: 6, name: {en: Gemclaw, ja: ホウセキガニ}}
              - {number: 7, name: {en: Dunetail, ja: スナギツネ}}
              - {number: 8, name: {en: Rubblecoil, ja: イワオロチ}}
              - {number: 9, name: {en: Peakshell, ja: ミネガメ}}
              - {number: 10, name: {en: Clayhoot, ja: ハニワズク}}
              - {number: 11, name: {en: Ammonarch, ja: アンモキング}}
              - {number: 12, name: {en: Flintfang, ja: ガンロウ}}
              - {number: 13, name: {en: Cliffguard, ja: キョガンゴーレム}}
              - {number: 14, name: {en: Quake Oni, ja: ジナラシオニ}}
              - {number: 15, name: {en: Mesawing, ja: コンゴウグリフ}}
              - {number: 16, name: {en: Terragorn, ja: ガイアゴルン}}
          - element: wind
            cards:
              - {number: 1, name: {en: Puffling, ja: フワリン}}
              - {number: 2, name: {en: Whirlcap, ja: ワタゲダケ}}
              - {number: 3, name: {en: Leafwing, ja: コノハバット}}
              - {number: 4, name: {en: Glidehop, ja: カゼノリガエル}}
              - {number: 5, name: {en: Bladewing, ja: ツムジカブト}}
              - {number: 6, name: {en: Shearclaw, ja: カマイタチガニ}}
              - {number: 7, name: {en: Galetail, ja: ハヤテギツネ}}
              - {number: 8, name: {en: Plumecoil, ja: ハネオロチ}}
              - {number: 9, name: {en: Groveshell, ja: ワカバガメ}}
              - {number: 10, name: {en: Stormhoot, ja: アラシズク}}
              - {number: 11, name: {en: Skykraken, ja: クモワタリ}}
              - {number: 12, name: {en: Swiftfang, ja: フウロウ}}
              - {number: 13, name: {en: Treeguard, ja: タイジュゴーレム}}
              - {number: 14, name: {en: Tempest Oni, ja: フウジンオニ}}
              - {number: 15, name: {en: Skylord, ja: テンクウグリフ}}
              - {number: 16, name: {en: Zephyrion, ja: ゼフィリオン}}
          - element: void
            cards:
              - {number: 1, name: {en: Gloomdrop, ja: ヤミプル}}
              - {number: 2, name: {en: Mooncap, ja: ツキヨダケ}}
              - {number: 3, name: {en: Duskfang, ja: ヨイヤミバット}}
              - {number: 4, name: {en: Hextoad, ja: マジナイガマ}}
              - {number: 5, name: {en: Ironhorn, ja: ハガネカブト}}
              - {number: 6, name: {en: Starclaw, ja: ホシクズガニ}}
              - {number: 7, name: {en: Shadetail, ja: カゲギツネ}}
              - {number: 8, name: {en: Nightcoil, ja: トコヤミヘビ}}
              - {number: 9, name: {en: Orbitshell, ja: ギンガメ}}
              - {number: 10, name: {en: Moonhoot, ja: ミカヅキズク}}
              - {number: 11, name: {en: Abysskraken, ja: シンエンダコ}}
              - {number: 12, name: {en: Eclipsefang, ja: ゲツロウ}}
              - {number: 13, name: {en: Steelguard, ja: クロガネゴーレム}}
              - {number: 14, name: {en: Phantom Oni, ja: マボロシオニ}}
              - {number: 15, name: {en: Starplume, ja: スイセイグリフ}}
              - {number: 16, name: {en: Nihilarch, ja: ニヒルガルド}}
      battle:
        size: standard
        front: monjan/battle
        back: monjan/back
        cards:
          - id: revolution
            element: fire
            ability: revolution
            name: {en: Revolution, ja: レヴォリューション}
            epithet: {en: Upheaval, ja: 革命}
            effect:
              en: "The **lower** strength wins this battle."
              ja: "このバトルは、強さの**小さい**ほうが勝ちます。"
          - id: flare
            element: fire
            ability: boost
            bonus: 7
            name: {en: Flare, ja: フレアー}
            epithet: {en: Explosion, ja: 爆発}
            effect: &boost
              en: "Add **{{ bonus }}** to your strength."
              ja: "自分の強さに**{{ bonus }}**を足します。"
          - id: fire
            element: fire
            ability: boost
            bonus: 3
            name: {en: Fire, ja: ファイヤー}
            epithet: {en: Fireball, ja: 火の玉}
            effect: *boost
          - id: cancel
            element: fire
            ability: cancel
            name: {en: Cancel, ja: キャンセル}
            epithet: {en: Release, ja: 解除}
            effect:
              en: "The opposing ability does nothing in this battle."
              ja: "相手のバトルカードの能力を打ち消します。"
          - id: playback
            element: water
            ability: playback
            name: {en: Playback, ja: プレイバック}
            epithet: {en: Back in time, ja: 過去に戻る}
            effect:
              en: "You may undo your defeat. The attack then ends."
              ja: "自分の負けを取り消せます。攻撃はそこで終わります。"
          - id: swing
            element: water
            ability: boost
            bonus: 3
            name: {en: Swing, ja: スイング}
            epithet: {en: Brandish, ja: 振り回す}
            effect: *boost
          - id: poison
            element: water
            ability: boost
            bonus: 8
            name: {en: Poison, ja: ポイズン}
            epithet: {en: Venom, ja: 毒}
            effect: *boost
          - id: bind
            element: water
            ability: boost
            bonus: 6
            name: {en: Bind, ja: バインド}
            epithet: {en: Constrict, ja: 絞める}
            effect: *boost
          - id: destroy
            element: earth
            ability: boost
            bonus: 8
            name: {en: Destroy, ja: デストロイ}
            epithet: {en: Rampage, ja: 暴走}
            effect: *boost
          - id: steal
            element: earth
            ability: steal
            name: {en: Steal, ja: スティール}
            epithet: {en: Theft, ja: 盗む}
            effect:
              en: "Take the opposing ability for this battle."
              ja: "このバトルの間、相手の能力を奪います。"
          - id: treasure
            element: earth
            ability: treasure
            name: {en: Treasure, ja: トレジャー}
            epithet: {en: Riches, ja: 宝物}
            effect:
              en: "Once this set has won, score **+{{ tables.score.treasure.mos }}\u00a0mos** if you go out."
              ja: "このセットで勝って上がると、得点に**+{{ tables.score.treasure.mos }}\u00a0mos**。"
          - id: press
            element: earth
            ability: boost
            bonus: 3
            name: {en: Press, ja: プレス}
            epithet: {en: Trample, ja: 踏む}
            effect: *boost
          - id: claw
            element: wind
            ability: boost
            bonus: 4
            name: {en: Claw, ja: クロー}
            epithet: {en: Talon, ja: 爪}
            effect: *boost
          - id: virus
            element: wind
            ability: virus
            name: {en: Virus, ja: ウイルス}
            epithet: {en: Germ, ja: 菌}
            effect:
              en: "A set that beats this one is not pooled."
              ja: "このセットに勝った相手は、プールできません。"
          - id: search
            element: wind
            ability: search
            name: {en: Search, ja: サーチ}
            epithet: {en: Clairvoyance, ja: 透視}
            effect:
              en: "Before you attack, turn up one opposing set."
              ja: "攻撃の前に、相手の1セットを表にします。"
          - id: wing
            element: wind
            ability: boost
            bonus: 7
            name: {en: Wing, ja: ウィング}
            epithet: {en: Flight, ja: 翼}
            effect: *boost
          - id: trans
            element: void
            ability: trans
            strength: 13
            name: {en: Trans, ja: トランス}
            epithet: {en: Transformation, ja: 変身}
            effect:
              en: "Your strength becomes **{{ strength }}**."
              ja: "自分の強さが**{{ strength }}**になります。"
          - id: metal-edge
            element: void
            ability: boost
            bonus: 7
            name: {en: Metal Edge, ja: メタルエッジ}
            epithet: {en: Sharp metal, ja: 鋭利な金属}
            effect: *boost
          - id: king
            element: void
            ability: king
            name: {en: King, ja: キング}
            epithet: {en: Peerless, ja: 無双}
            effect:
              en: "May attack all opposing sets. One loss defeats it."
              ja: "相手の全セットを攻撃可能。1敗でもすれば負けです。"
          - id: kill
            element: void
            ability: kill
            name: {en: Kill, ja: キル}
            epithet: {en: Annihilation, ja: 滅殺}
            effect:
              en: "The opposing side always loses."
              ja: "相手は必ず負けます。"
      notes:
        size: [85, 45]
        file: notes
        front: monjan/note
        back: none
        id: "mos-{{ value }}"
        name: "{{ value }} mos"
        cards:
          - {value: 1000, count: =3 * options.players, portrait: earth-11, ink: "#5c1030"}
          - {value: 500, count: =2 * options.players, portrait: water-10, ink: "#0b2c60"}
          - {value: 100, count: =10 * options.players, portrait: wind-1, ink: "#1c6140"}
      rule-cards:
        size: postcard
        file: rule-cards
        front: monjan/rule-abilities
        back: monjan/rule-play
        cards:
          - {id: rule-card, count: =options.players, name: {en: Rule card, ja: ルールカード}}
    file_titles:
      notes: {en: notes, ja: お札}
      rule-cards: {en: rule cards, ja: ルールカード}
    box:
      kind: two-piece
      front: monjan/box-front
      back: monjan/box-back
      side: monjan/box-side
      top: monjan/box-top
    # Written from the rules, not from the cards above, so that a mistake in either is caught.
    checks:
      - {in: monsters, total: 80}
      - {in: monsters, per: element, total: 16}
      - {in: monsters, per: [element, number], total: 1}
      - {in: battle, total: 20}
      - {in: battle, per: element, total: 4}
      - in: battle
        per: id
        total: 1
        expect:
          revolution: {element: fire, ability: revolution, bonus: null, name: {en: Revolution, ja: レヴォリューション}}
          flare: {element: fire, ability: boost, bonus: 7, name: {en: Flare, ja: フレアー}}
          fire: {element: fire, ability: boost, bonus: 3, name: {en: Fire, ja: ファイヤー}}
          cancel: {element: fire, ability: cancel, bonus: null, name: {en: Cancel, ja: キャンセル}}
          playback: {element: water, ability: playback, bonus: null, name: {en: Playback, ja: プレイバック}}
          swing: {element: water, ability: boost, bonus: 3, name: {en: Swing, ja: スイング}}
          poison: {element: water, ability: boost, bonus: 8, name: {en: Poison, ja: ポイズン}}
          bind: {element: water, ability: boost, bonus: 6, name: {en: Bind, ja: バインド}}
          destroy: {element: earth, ability: boost, bonus: 8, name: {en: Destroy, ja: デストロイ}}
          steal: {element: earth, ability: steal, bonus: null, name: {en: Steal, ja: スティール}}
          treasure: {element: earth, ability: treasure, bonus: null, name: {en: Treasure, ja: トレジャー}}
          press: {element: earth, ability: boost, bonus: 3, name: {en: Press, ja: プレス}}
          claw: {element: wind, ability: boost, bonus: 4, name: {en: Claw, ja: クロー}}
          virus: {element: wind, ability: virus, bonus: null, name: {en: Virus, ja: ウイルス}}
          search: {element: wind, ability: search, bonus: null, name: {en: Search, ja: サーチ}}
          wing: {element: wind, ability: boost, bonus: 7, name: {en: Wing, ja: ウィング}}
          trans: {element: void, ability: trans, bonus: null, strength: 13, name: {en: Trans, ja: トランス}}
          metal-edge: {element: void, ability: boost, bonus: 7, name: {en: Metal Edge, ja: メタルエッジ}}
          king: {element: void, ability: king, bonus: null, name: {en: King, ja: キング}}
          kill: {element: void, ability: kill, bonus: null, name: {en: Kill, ja: キル}}
      - in: notes
        per: value
        total: {1000: =3 * options.players, 500: =2 * options.players, 100: =10 * options.players}
      - in: notes
        sum: value
        total: =5000 * options.players
        message: "each player's purse must be 5000 mos, but the notes make {{ found }} mos for {{ options.players }} players"
      - {in: rule-cards, total: =options.players}
      - every: game.purse == 5000
        message: "a purse is 5000 mos, not {{ game.purse }}"
      - every: options.base_win > 0 and options.base_win % 600 == 0
        message: "base_win {{ options.base_win }} does not split into hundreds among 1, 2 or 3 payers: use a multiple of 600"
      - every: >-
          [tables.score.two_runs.mos, tables.score.three_runs.mos, tables.score.triplets.mos,
          tables.score.treasure.mos, tables.score.lost.mos] == [1200, 2400, 600, 1200, 600]
        message: "a bonus in the table `score` is wrong: the rules give two_runs 1200, three_runs 2400, triplets 600, treasure 1200, lost 600"

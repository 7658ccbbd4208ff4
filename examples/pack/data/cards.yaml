# yaml-language-server: $schema=../../../schemas/game.schema.json
format: 1
games:
  pack:
    title: Playing Cards
    options:
      colors: [two, four]   # --set colors=four gives each suit its own
    tables:
      suit:
        spades: {ink: "#1b2340"}
        hearts: {ink: "#c4262e"}
        clubs: {ink: '="#1f7a4d" if options.colors == "four" else "#1b2340"'}
        diamonds: {ink: '="#1d62c2" if options.colors == "four" else "#c4262e"'}
      # A pip is [across, down]: from -1 to 1, with [0, 0] at the centre. Those below the centre are turned.
      rank:
        A: {name: Ace}
        2: {name: Two, pips: [[0, -1], [0, 1]]}
        3: {name: Three, pips: [[0, -1], [0, 0], [0, 1]]}
        4: {name: Four, pips: [[-1, -1], [1, -1], [-1, 1], [1, 1]]}
        5: {name: Five, pips: [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]]}
        6: {name: Six, pips: [[-1, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [1, 1]]}
        7: {name: Seven, pips: [[-1, -1], [1, -1], [0, -0.5], [-1, 0], [1, 0], [-1, 1], [1, 1]]}
        8: {name: Eight, pips: [[-1, -1], [1, -1], [0, -0.5], [-1, 0], [1, 0], [0, 0.5], [-1, 1], [1, 1]]}
        9:
          name: Nine
          pips: [[-1, -1], [1, -1], [-1, -0.333], [1, -0.333], [0, 0], [-1, 0.333], [1, 0.333], [-1, 1], [1, 1]]
        10:
          name: Ten
          pips: [[-1, -1], [1, -1], [0, -0.667], [-1, -0.333], [1, -0.333],
                 [-1, 0.333], [1, 0.333], [0, 0.667], [-1, 1], [1, 1]]
        J: {name: Jack, court: jack}
        Q: {name: Queen, court: queen}
        K: {name: King, court: king}
    components:
      cards:
        size: poker
        front: front
        back: back
        id: "{{ rank | lower }}-{{ suit }}"
        name: "{{ rank.name }} of {{ suit | title }}"
        each: {suit: [spades, hearts, clubs, diamonds], rank: [A, 2..10, J, Q, K]}
    checks:
      - {total: 52}
      - {per: [suit, rank], total: 1}
      - where: rank is number
        every: rank.pips | length == rank
        message: "the {{ name }} has {{ rank.pips | length }} pips"

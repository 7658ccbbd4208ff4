# What Mojo's referee says. Other languages take their keys from this file, and fall back on it.

score:
  check_holder: 'Check --holder: whoever ends a round has at most {most} cards, and nobody else has none.'
  mojo: ' Mojo'
  player: Player
  cards: Cards
  sum: Sum
  score: Score
  undercut: Player {lowest} is lower than player {holder}, who holds the Mojo card and adds {penalty}.
  next_undercut: 'Next round: side +{penalty}, anticlockwise; player {holder} starts.'
  adds_nothing: scores their cards and adds nothing
  scores_nothing: scores 0
  not_undercut: Nobody is lower than player {holder}, who holds the Mojo card and so {result}.
  next: 'Next round: side {side}, clockwise; player {holder} starts.'

rules:
  edition: the referee needs the option `edition` to be `guide` or `published`
  edition_hint: 'write `edition: [guide, published]` under `options`'
  two_colors: '{value} is both {first} and {color}'
  two_colors_hint: the referee needs each value to have one colour

hands:
  too_many: '{count} hands were given, but the game is for at most {most} players'
  too_many_hint: 'put each hand in quotes: "2 3 4" "9 12"'
  too_many_copies: the hands hold {held} copies of {value} ({color}), but the deck has {copies}
  too_large: hand {seat} has {count} cards, but a hand never grows beyond {most}
  values: the values are {values}
  holder: the holder must be a player from 1 to {players}, not {holder}
  did_you_mean: did you mean `{name}`?
  the_holder: the holder

playtest:
  too_few_cards: '{cards} cards cannot deal {hand} to {players} players, with two piles'
  too_few_cards_hint: add cards, lower `hand` or use fewer --players
  one_pile: One pile
  two_piles: Two piles
  rounds_per_game: Rounds in a game
  turns_per_round: Turns in a round
  mean_score: Score in a round
  pile_ran_out: Draw pile ran out
  undercut: Holder was undercut
  emptied_hand: Ended by an empty hand
  share_of_rounds: Share of rounds
  game_lengths: Rounds in a game
  round_scores: Scores in a round

edition:
  guide: guide edition
  published: published edition

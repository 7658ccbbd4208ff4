# What every referee may say. Other languages take their keys from this file, and fall back on it.

playtest:
  endless: over the limit of {most:,} steps in one game of a playtest
  endless_hint: 'with these numbers the game may never end: check its cards and its `about`'
  number_of_games: the number of games in a playtest
  title: '{name}: playtest'
  players: '{players} players'
  games: '{count:,} games'
  games_one: 1 game
  seed: seed {seed}
  seat: Seat {number}
  wins_by_seat: Wins by seat
  even: even
  disclaimer: Simple bots played, so people's figures will differ. Seat 1 starts; a shared win is split.
  on_average: On average

cards:
  unknown: there is no card `{word}`
  did_you_mean: did you mean `{near}`?

reading:
  about: '`{key}` under `about`'
  add_a_word: add it, as one word
  component: cards in a component named `{name}`
  field: '`{name}` on card {card}'
  missing: the referee needs {what}
  players: this game is for {least} to {most} players, not {players}
  whole_number: a whole number from {least} to {most:,}
  add_it: add it, as {wanted}
  must_be: '{what} must be {wanted}'
  must_be_instead: '{what} must be {wanted}, not `{found}`'
  restore_component: restore the component, or remove `referee` if this is now another game

referee:
  none: the game `{game}` has no referee
  none_hint: a copy of a bundled game names its referee with `referee:`, one of {known}
  unknown: there is no referee `{name}`
  unknown_hint: 'choose from: {known}'
  no_command: '`{command}` does not apply to {game}'
  no_command_hint: its referee has {commands}
  no_flag: --{flag} does not apply to {game}

list:
  separator: ', '

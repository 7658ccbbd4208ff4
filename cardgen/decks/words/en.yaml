# What deck checks and `stats` say. Other languages take their keys from this file, and fall back on it.

box:
  differs: 'the list does not match the box: '
  missing: '{copies} missing'
  extra: '{copies} extra'
  print_replacements: give it to `cardgen sheets {game} --missing` to print replacements

list:
  is_it_a_deck: check that this is a deck list, and for this game
  no_count: cannot tell how many copies of `{name}` are meant
  no_count_hint: write a count, as in `2 {name}`
  unknown_card: unknown card `{name}`
  did_you_mean: did you mean `{near}`?
  if_a_zone: if it heads a zone, write `{zone}`
  see_the_cards: '`cardgen list GAME` shows the cards; start a title or a remark with #'
  json: a deck list in JSON is not read
  json_hint: export the deck as plain text
  about_the_deck: '`{line}` is about the deck, and not a card'
  foreign_token: the token `{name}` is not a card of this game, so it is left out
  foreign_token_hint: correct its name, or delete the line
  card_first: on lines of two numbers, the first is taken for the card
  two_numbers: '`{line}` is read as {count} of `{name}`, but could mean {other_count} of `{other_name}`'
  two_numbers_hint: write `{count}x {name}` or `{other_name} x{other_count}`
  count_or_name: '`{line}` is read as {count} of `{name}`, but could mean the card `{other}`'
  count_or_name_hint: write `{count} {name}` or `{other}`
  near_zone: '`{word}` is not a zone, so the cards below it stay where they were'
  near_zone_hint: did you mean `{near}`?
  own_heading: '`{line}` is not a card or a zone, so it is taken for a heading'
  own_heading_hint: 'start the line with # if it is a remark'
  wrong_total: '`{word}` says {stated}, but {found} are listed'
  wrong_total_hint: look for a line that was lost or changed, or correct the number
  considered: cards under consideration are not part of the deck, so they are left out
  empty: the list names no card
  empty_hint: write a card on each line, as `2 Name`
  sideboard: the cards after the blank line are taken for the zone `{side}`
  sideboard_hint: if they are not, remove the blank line
  shared_name: '{count} cards are called `{name}`; this line is taken for {taken}'
  shared_name_hint: 'write an id to choose: {ids}'
  separator: ', '

table:
  no_card_column: no column names the cards
  no_card_column_hint: call one `name` or `id`
  no_count_column: each row is taken for one copy
  no_count_column_hint: if a column holds the number of copies, call it `count`
  no_card: this row names no card
  no_card_hint: fill it in, or delete the row
  different_cards: '`{one}` and `{other}` are different cards'
  different_cards_hint: correct one, or empty it

xml:
  no_deck: this XML file holds `{tag}`, not a deck
  no_deck_hint: export the deck as plain text, or as a .dek, .cod or .o8d file
  dtd: XML with a DTD or entities is not read
  dtd_hint: delete the <!DOCTYPE …> part
  damaged: 'this XML is damaged or cut short: {reason}'
  damaged_hint: save the deck again from its program
  tokens: tokens are not part of the deck, so they are left out
  no_zone: '`{name}` is not a zone, so its cards are counted in `{outer}`'
  no_zone_hint: a format can name it as a `zone`
  bad_count: '`{count}` is not a number of copies'
  bad_count_hint: write a whole number
  no_name: this card has no name
  no_name_hint: export the deck as plain text, or as a .dek, .cod or .o8d file

verdict:
  unread_lines: Lines that could not be read are not counted.
  copies_in: '{copies} {zone}'
  legal: legal
  not_legal: not legal
  format: '{name}: {verdict} in {format} ({zones})'
  incomplete: not complete
  differs: does not match the box
  partly_checked: 'only part of the box was checked: nothing is missing from {checked}'
  complete: complete
  listed: ' ({copies} listed)'
  missing: 'Missing:'
  extra: 'Extra:'
  expected: the box has {expected}; see lines {where}
  expected_one: the box has {expected}; see line {where}
  in_the_box: '{shown} ({copies} in the box)'
  not_checked: 'not checked, because the list never mentions them: '

stats:
  totals: '{name}: {copies} of {cards}'
  brackets: ' ({parts})'
  matching: 'where {where}: {matching} ({share})'
  counted_in: ' (in {some})'
  no_value: (none)
  not_numbers: ({others} more with no number)
  drawing: 'Drawing {draw} of {copies}: {expected} on average'
  at_least: at least {n}
  copies: '{count} copies'
  copies_one: 1 copy
  cards: '{count} cards'
  cards_one: 1 card

tournament:
  unread: could not be read
  passed: '{passed} of {total} passed'
  more_errors: ' (and {more} more)'
  warnings: ; {count} warnings
  warnings_one: ; 1 warning

format:
  no_zone: the format `{format}` has no zone `{zone}`
  no_zone_hint: 'remove these cards, or put them under the heading of one of its zones: {zones}'

summary:
  copies: copies
  sum: sum
  mean: mean
  median: median
  min: min
  max: max

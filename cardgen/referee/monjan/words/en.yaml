# What Monjan's referee says. Other languages take their keys from this file, and fall back on it.

score:
  pooled_and_unwon: '{cards} is in both --pooled and --unwon, but a pooled action set has won'
  not_regrouped: Another grouping would be worth {value}, but a set on the table cannot be regrouped.
  regrouped: 'A better grouping was used: yours is worth {least}.'
  best_grouping: 'The best grouping was used: another is worth {least}.'
  name_pooled: ' Pooled sets cannot be regrouped, so name each with --pooled.'
  action: Action
  through: Through
  set: '{role} {kind}'
  double: Double
  spare: Spare
  group: Group
  cards: Cards
  two_runs: ' (two runs)'
  three_runs: ' (three runs)'
  score: Score
  total: Total
  lost: Lost! The discarder pays {each} mos.
  judgement: Judgement! The other {count} players pay {each} mos each.
  judgement_one: Judgement! The other player pays {each} mos.
  run: run
  triplet: triplet

no_win:
  unwon: every action set must win a battle, and the one with {unwon} has not
  no_action_set: at least one set must be an action set that has won a battle
  too_few_sets: these cards make only {made} of the {sets} sets
  battle_card_in_double: there is no double, and a battle card cannot stand in one
  no_double: there is no double
  because: 'No win: {reason}.'
  awaits: 'Any one of these completes it: {monsters}.'
  awaits_battle: 'Any one of these completes it once its set has won a battle: {cards}.'
  awaits_nothing: No single card completes it.

sides:
  example: 'a side is its fighter and its battle card, in quotes, the attacker first: "fire-6 flare" "water-9
    swing"'
  too_few: a battle needs two sides
  no_fighter: side {number} has no monster, but exactly one monster fights
  fighters: side {number} has {cards}, but exactly one monster fights
  battle_cards: side {number} has {cards}, but a set has one battle card
  battle_cards_hint: only the stock can have several; it is the second of two sides
  several: only King fights several sides at once, and never the stock among them

rules:
  unpayable: '{value} mos cannot be paid in notes by {payers} in equal shares'
  unpayable_hint: make every amount in the table `score` a multiple of {step}
  purse: an equal share of the notes makes {worth} mos, but a purse is {purse}
  purse_hint: change the counts in the component `notes`, or `purse` under `about`
  players_option: the option `players`
  base_win: a base win of {base} cannot be split equally, in notes, at every player count
  base_win_hint: make `base_win` a multiple of {step}
  unknown_ability: the referee does not know the ability `{ability}` of card {card}
  unknown_ability_hint: 'choose from: {known}'
  base_row: the base win (`score.base.mos`)
  score_row: '`{row}.mos` in the table `score`'

names:
  too_often: '`{id}` is given more than {count} times, but the deck has only {count}'
  too_often_one: '`{id}` is given twice, but the deck has only 1'
  several: '`{typed}` names several cards'
  several_hint: 'use an id: {ids}'
  element_too: give a monster's element too, as in fire-6
  stock: to fight the stock, give the cards that it turned up as the second side, and add --stock
  see_the_cards: give an id such as fire-6, or a name; `cardgen list GAME` shows them
  monster: '{element} {number}'
  did_you_mean: did you mean `{spelling}`?

battle:
  king_against: 'King against side {number}:'
  goes_on: 'Put the stock''s cards aside and turn up more: the battle goes on.'
  stock: the stock
  side: side {number}
  no_ability: no ability
  introduction: '{who}: {monster} with {cards}'
  tie: '{first} against {second}: a tie.'
  win: '{first} against {second}: {winner} wins.'
  only_target: '{name} only affects its owner''s choice of target, not the result.'
  no_effect: '{name} has no effect on this result.'
  too_late: '{name} comes too late for {used}, which acts before the battle.'
  no_target: '{name} finds no ability to act on.'

step:
  ignored: '{name} means nothing to the stock.'
  cancel: '{name} stops {targets}.'
  steal: '{name} takes {targets} for {own}.'
  trans: '{name} makes {own}''s strength {strength}.'
  boost: '{name} adds {bonus} to {own}''s strength, making {strength}.'
  revolution: '{name} reverses the order: the lower strength wins.'
  kill: '{name} defeats {other}, whatever the strengths.'
  playback: '{name} lets {own} undo the battle, which ends the attack; what follows assumes that it does.'
  virus: '{name} keeps {other} from being pooled.'
  treasure: '{name} adds {mos} mos if {own} goes out.'

fate:
  put_aside: the stock's cards are put aside.
  pooled: '{who} pools its set.'
  stays: '{who}''s set stays on the table, face up, and may fight again.'
  own_row: ' face up into its own row'
  beside_stock: ' face down beside the stock'
  defeated: '{who} discards one card of its set{where}, takes back the other two and draws one.'

payment:
  exact: Exact notes
  change: With change
  third_player: A third player
  impossible: Not possible

hand:
  pooled_example: 'put three cards in quotes: --pooled "fire-1 fire-2 fire-3"'
  not_a_set: '`{cards}` is not a set'
  too_many_sets: a player has at most {sets} sets on the table, not {count}
  size: give {sizes} cards, not {count}
  size_hint: include the sets on the table, and the card just drawn or called
  not_a_battle_card: '`{name}` is not one of these battle cards, so it has no battle to win'
  treasure: Treasure's bonus needs a set that won with Treasure, or with Steal against it
  between_sizes: ' or '

not_a_set:
  double: a double is two monsters of one number
  size: a set is three cards and a double is two
  battle_cards: a set holds at most one battle card
  triplet: a triplet needs three different elements, the battle card's included
  mixed: a run is all of one element, and a triplet all of one number
  run: a run is three numbers in a row, and does not wrap round

playtest:
  too_few_cards: '{cards} cards are too few to deal {hand} to {players} players'
  too_few_cards_hint: add cards or use fewer --players
  share: Share
  head_to_head: head to head
  scores: Scores
  by_ability: Win rate by ability
  won: Won
  battles: Battles
  payments: How payments were made
  hands_per_game: Rounds in a game
  turns_per_hand: Turns in a round
  claims_per_hand: Claims in a round
  battles_per_hand: Battles in a round
  stock_battles: Battles against the stock
  pile_ran_out: Rounds where the stock ran out
  no_winner: Rounds with no winner
  lost: Rounds won by Lost
  bankrupt: Games that left a purse empty
  sufficed: 'yes'
  did_not_suffice: 'no'
  notes_sufficed: The printed notes sufficed
  how_play_went: How play went

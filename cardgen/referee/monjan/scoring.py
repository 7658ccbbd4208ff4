"""Scores the cards that a player shows, from those cards and what the player says about them."""

from collections.abc import Sequence

from cardgen.base.values import Fields
from cardgen.referee.errors import RefereeError
from cardgen.referee.monjan import WORDS
from cardgen.referee.monjan.hands import Arrangement, Record, Win, arrangements, nearest, payments
from cardgen.referee.monjan.names import Names
from cardgen.referee.monjan.rules import SETS, WINNING_CARDS, Copy, Rules
from cardgen.referee.monjan.sets import Set, is_double, make_set, why_invalid

_POOLED_HINT = WORDS.phrase("hand.pooled_example")


def read_cards(names: Names, arguments: Sequence[str], pooled: Sequence[str]) -> tuple[list[Copy], list[Set]]:
    """All the cards, and the pooled sets. A pooled card may be among the arguments too, and counts once."""
    (cards,) = names.find([" ".join(arguments)])
    sets = []
    for group in names.find(pooled):
        sets.append(_stated_set(names, group))
        cards += [card for card in group if card not in cards]
    return cards, sets


def _stated_set(names: Names, group: Sequence[Copy]) -> Set:
    if found := make_set(group):
        return found
    hint = why_invalid(group) if len(group) == 3 else _POOLED_HINT
    raise RefereeError(WORDS.phrase("hand.not_a_set", cards=names.wording(group)), hint=hint, code="impossible-cards")


def typed_groups(names: Names, arguments: Sequence[str]) -> list[list[Copy]]:
    """The cards in each argument; no groups if a name such as `Metal Edge` spans two arguments."""
    try:
        groups = names.find(arguments)
    except RefereeError:
        return []
    # Three cards in quotes of their own are meant as a set, so they are never quietly regrouped.
    for group in groups:
        if len(group) == 3:
            _stated_set(names, group)
    return groups


def fixed_sets(groups: Sequence[Sequence[Copy]], pooled: Sequence[Set] = ()) -> list[Set]:
    """The sets that cannot be regrouped: those named as pooled, and any group that is an action set."""
    used = {card for each in pooled for card in each.cards}
    typed = [make_set(group) for group in groups if used.isdisjoint(group)]
    sets = [*pooled, *(each for each in typed if each and each.battle_card)]
    if len(sets) > SETS:
        raise RefereeError(WORDS.phrase("hand.too_many_sets", sets=SETS, count=len(sets)), code="impossible-cards")
    return sets


def as_typed(groups: Sequence[Sequence[Copy]]) -> Arrangement | None:
    """The arrangement that the groups show, if they are three sets and a double."""
    sets = tuple(found for group in groups if (found := make_set(group)))
    doubles = [tuple(group) for group in groups if is_double(group)]
    if len(sets) != SETS or len(doubles) != 1:
        return None
    return Arrangement(sets, doubles[0], tuple(group[0] for group in groups if len(group) == 1))


def check_size(rules: Rules, cards: Sequence[Copy]) -> None:
    if not WINNING_CARDS <= len(cards) <= rules.hand + 1:
        sizes = [str(size) for size in range(WINNING_CARDS, rules.hand + 2)]

        def either(lang: str) -> str:
            return WORDS.words(lang)("hand.between_sizes").join(sizes)

        raise RefereeError(WORDS.phrase("hand.size", sizes=either, count=len(cards)), code="impossible-cards")


def stated_record(
    rules: Rules, cards: Sequence[Copy], unwon: Sequence[str] = (), treasure: bool | None = None
) -> Record:
    """Every battle card has won unless named in `unwon`. `treasure` says whether its bonus was earned."""
    battle_cards = [card for card in cards if card.ability]
    for name in unwon:
        if all(card.id != name for card in battle_cards):
            raise RefereeError(WORDS.phrase("hand.not_a_battle_card", name=name), code="impossible-cards")
    won = [card for card in battle_cards if card.id not in unwon]
    earners = {None: ("treasure",), True: ("treasure", "steal"), False: ()}[treasure]
    earned = [card for card in won if card.ability in earners]
    if treasure and not (earned and any(card.ability == "treasure" for card in rules.deck)):
        raise RefereeError(WORDS.phrase("hand.treasure"), code="impossible-cards")
    return Record(won, earned)


def win_data(rules: Rules, win: Win, players: int) -> Fields:
    lost = "lost" in win.items
    return {
        "valid": True,
        "value": win.value,
        "payments": payments(rules, win.value, players, lost),
        "players": players,
        "lost": lost,
        "base": win.items["base"],
        "bonuses": {row: amount for row, amount in win.items.items() if row != "base"},
        **win.arrangement.data,
    }


def why_no_win(cards: Sequence[Copy], record: Record, laid: Sequence[Set] = ()) -> tuple[str, Arrangement]:
    """Why the cards do not win, with the arrangement that comes nearest."""
    if complete := list(arrangements(cards, laid)):
        if fighting := [each for each in complete if each.battle_cards]:
            return "unwon", min(fighting, key=lambda a: sum(c not in record.won for c in a.battle_cards))
        return "no_action_set", complete[0]
    best = nearest(cards, laid)
    if len(best.sets) < SETS:
        return "too_few_sets", best
    return "battle_card_in_double" if any(card.ability for card in best.spare) else "no_double", best

// Tells what has become of each card since an earlier roster, so that the enlarged card and the picks can follow it.
// A card is the same one if it has kept its name, or else all its other fields, of which `rest` is a digest.

// The surest come first. An id alone proves nothing: cards that share a name are numbered, and a row can be overwritten.
const LIKENESSES = [
  ({ id, name, rest }) => [id, name, rest],
  ({ name, rest }) => [name, rest],
  ({ id, name }) => [id, name],
  ({ name }) => name && [name],
  ({ id, rest, isGone }) => !isGone && [id, rest],
  ({ rest, isGone }) => !isGone && [rest],
];

// Each card of `after` by the id that it had in `before`. Cards that are gone have no entry.
export function successors(before, after) {
  const found = new Map();
  const [old, current] = [new Set(before), new Set(after)];
  for (const likeness of LIKENESSES) {
    const candidates = alone(current, likeness);
    for (const [key, card] of alone(old, likeness)) {
      if (!candidates.has(key)) continue;
      found.set(card.id, candidates.get(key));
      old.delete(card);
      current.delete(candidates.get(key));
    }
  }
  return found;
}

// The cards that no other is like, by their likeness.
function alone(cards, likeness) {
  const groups = Map.groupBy([...cards].filter(likeness), (card) => JSON.stringify(likeness(card)));
  return new Map([...groups].filter(([, group]) => group.length === 1).map(([key, [card]]) => [key, card]));
}

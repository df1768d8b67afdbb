// Finds a step again after an edit, which may have added, removed or reworded anything round it.
/* exported sameStep */

/**
 * The place in `after` of the item at `index` in `before`. An item that has changed keeps its place among
 * the changed ones.
 * @param {string[]} before
 * @param {string[]} after
 * @param {number} index
 */
function samePlace(before, after, index) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) {
    ++head;
  }
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) {
    ++tail;
  }
  if (index < head) {
    return index;
  }
  if (index >= before.length - tail) {
    return index + after.length - before.length;
  }
  const end = after.length - tail;
  const alike = [...after.keys()].slice(head, end).filter((at) => after[at] === before[index]);
  alike.sort((one, other) => Math.abs(one - index) - Math.abs(other - index));
  return alike[0] ?? Math.min(Math.max(head, Math.min(index, end - 1)), after.length - 1);
}

/**
 * @typedef {{segments: Segment[], texts: string[]}} Outline With a text for each step.
 * @param {Outline} before
 * @param {Outline} after
 * @param {number} step
 */
function sameStep(before, after, step) {
  const keysOf = (/** @type {Outline} */ { segments, texts }) =>
    segments.map(({ kind, title, step }) => `${kind} ${title} ${texts[step]}`);
  const textsOf = (/** @type {Outline} */ { segments, texts }, /** @type {number} */ segment) =>
    texts.slice(segments[segment].step, segments[segment + 1]?.step);
  const was = before.segments.findLastIndex((segment) => segment.step <= step);
  const is = samePlace(keysOf(before), keysOf(after), was);
  const within = samePlace(textsOf(before, was), textsOf(after, is), step - before.segments[was].step);
  return after.segments[is].step + within;
}

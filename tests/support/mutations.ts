import fc from 'fast-check';

const MARKS = [
  ...'()[]{}<>"\\/#+?,;:-\n 09',
  '99999999999',
  '\n#### ',
  ' (level ',
  ', key: ',
  '\n  - ',
];

/** A text with a few stretches deleted, repeated, or replaced by marks that mean something. */
export function mutationsOf(text) {
  const change = fc.record({
    at: fc.nat(text.length),
    length: fc.nat(12),
    mark: fc.constantFrom(...MARKS, '', undefined),
  });
  const changes = fc.array(fc.noBias(change), { minLength: 1, maxLength: 5 });
  return fc
    .tuple(changes, fc.noBias(fc.nat(text.length * 6)))
    .map(([list, end]) =>
      list
        .reduce(
          (now, { at, length, mark }) =>
            now.slice(0, at) +
            (mark ?? now.slice(at, at + length * 9)) +
            now.slice(mark === undefined ? at : at + length),
          text,
        )
        .slice(0, end),
    );
}

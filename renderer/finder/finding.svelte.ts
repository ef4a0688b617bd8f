/** What was last looked for, and how. It outlives the dialog. */
export const finding = $state({
  words: '',
  matchCase: false,
  wholeWord: false,
  replacement: '',
  replacing: false,
});

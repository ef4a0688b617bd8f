export interface ManualPage {
  /** Such as `safety.md`, as other pages link to it. */
  file: string;
  title: string;
  text: string;
}

/** These come first and last, in this order; the rest lie between, by title. */
const FIRST = [
  'first-adventure.md',
  'editing.md',
  'drawing.md',
  'mapping.md',
  'outline.md',
  'importing.md',
  'generating.md',
];
const LAST = ['safety.md', 'limits.md', 'install.md', 'command-line.md', 'file-format.md'];
const FOR_DEVELOPERS = ['architecture.md', 'contributing.md', 'performance.md'];

const texts = import.meta.glob<string>('../../docs/*.md', {
  eager: true,
  query: '?raw',
  import: 'default',
});

function rankOf({ file }: ManualPage): number {
  return FIRST.includes(file)
    ? FIRST.indexOf(file) - FIRST.length
    : [...LAST, ...FOR_DEVELOPERS].indexOf(file) + 1;
}

export const MANUAL: readonly ManualPage[] = Object.entries(texts)
  .map(([path, text]) => {
    const file = path.slice(path.lastIndexOf('/') + 1);
    return { file, title: /^# (.+)/m.exec(text)?.[1] ?? file, text };
  })
  .sort((a, b) => rankOf(a) - rankOf(b) || a.title.localeCompare(b.title));

export function pagesWith(query: string): ManualPage[] {
  const words = query.toLowerCase().split(/\s+/);
  return MANUAL.filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)));
}

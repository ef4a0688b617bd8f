import type { TextFile } from '../../shared/ipc/files';

interface Sample extends TextFile {
  title: string;
  /** The first sentence of its notes. */
  blurb: string;
}

const texts = import.meta.glob<string>('../../assets/samples/*.{md,datasphere}', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export const SAMPLES: readonly Sample[] = Object.entries(texts).map(([path, text]) => {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const title = /(?:^# |"title": ")([^"\n]+)/m.exec(text)?.[1] ?? name;
  const blurb = /"notes": "([^".\\]+)/.exec(text)?.[1] ?? '';
  return { name, title, blurb, text };
});

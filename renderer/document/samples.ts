import type { TextFile } from '../../shared/ipc/files';

interface Sample extends TextFile {
  title: string;
}

const texts = import.meta.glob<string>('../../assets/samples/*.{md,datasphere}', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export const SAMPLES: readonly Sample[] = Object.entries(texts).map(([path, text]) => {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const title = /(?:^# |"title": ")([^"\n]+)/m.exec(text)?.[1] ?? name;
  return { name, title, text };
});

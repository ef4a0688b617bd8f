import { PROJECT_EXTENSION } from '../file/project';

/** What a file chooser offers. A file's format is told from its contents, not from these. */
export const IMPORTABLE_EXTENSIONS = [
  PROJECT_EXTENSION,
  'md',
  'markdown',
  'txt',
  'json',
  'canvas',
  'trizbort',
  'xml',
  'mmd',
  'mermaid',
  'dot',
  'gv',
];

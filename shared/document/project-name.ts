import { PROJECT_EXTENSION } from '../file/project';

export function hasProjectExtension(fileName: string): boolean {
  return fileName.toLowerCase().endsWith(`.${PROJECT_EXTENSION}`);
}

export function withoutExtension(fileName: string): string {
  return fileName.replace(/\.[^.]*$/, '');
}

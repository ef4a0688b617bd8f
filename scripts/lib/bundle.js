import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { manifest, root } from './shell.js';

const TOOLS = ['@playwright/test', 'vite', 'vitest'];

/** Compiles a TypeScript file as the product is compiled, so that it runs at the same speed. */
export async function bundle(file) {
  const vite = await import('vite');
  // As deep as scripts/lib, so that what is bundled from there still finds the root.
  const outDir = join(root, 'dist/scratch');
  const name = `${basename(file, '.ts')}.js`;
  await vite.build({
    root,
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true, external: [...TOOLS, ...Object.keys(manifest.dependencies)] },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: false,
      rolldownOptions: { input: file, output: { entryFileNames: name } },
    },
  });
  return pathToFileURL(join(outDir, name)).href;
}

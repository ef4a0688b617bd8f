import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const CORE = 'tests/shared/**/*.test.ts';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    projects: [
      // The core is pure, so its tests can share one import of it.
      { extends: true, test: { name: 'core', include: [CORE], isolate: false } },
      { extends: true, test: { name: 'shells', include: ['tests/**/*.test.ts'], exclude: [CORE] } },
    ],
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: '100%',
    // Only there to end a hang: a slow machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

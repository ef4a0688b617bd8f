const packages = (...names) => `(^|/)node_modules/(${names.join('|')})/`;

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    // A recursive Svelte component imports itself, which ties no two files together.
    { name: 'no-cycles', from: { path: '(.+)' }, to: { circular: true, pathNot: '^$1$' } },
    { name: 'no-missing-imports', from: {}, to: { couldNotResolve: true } },
    {
      name: 'shared-is-pure',
      from: { path: '^shared/' },
      to: {
        path: ['^(electron|renderer)/', packages('electron(-store)?', 'svelte', 'cytoscape')],
      },
    },
    {
      name: 'node-only-in-electron',
      from: { path: '^(shared|renderer)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'renderer-stays-out-of-electron',
      from: { path: '^renderer/' },
      to: { path: ['^electron/', packages('electron(-store)?')] },
    },
    {
      name: 'electron-stays-out-of-renderer',
      from: { path: '^electron/' },
      to: { path: ['^renderer/', packages('svelte')] },
    },
    {
      name: 'command-line-needs-no-electron',
      from: { path: '^electron/(host|cli)/' },
      to: { path: ['^electron/(main|preload)/', packages('electron(-store)?')] },
    },
    {
      name: 'cytoscape-only-in-canvas',
      from: { pathNot: '^renderer/canvas/' },
      to: { path: packages('cytoscape') },
    },
    {
      name: 'product-ships-without-tooling',
      from: { path: '^(shared|renderer|electron)/' },
      to: { path: '^(tests|scripts)/' },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['svelte', 'import', 'require', 'node', 'default'],
      extensions: ['.ts', '.js', '.json'],
    },
  },
};

const folder = '^src/([^/]+/[^/]+)/';

/** The import rules of ARCHITECTURE.md. */
module.exports = {
  forbidden: [
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-cycle-of-folders',
      severity: 'error',
      scope: 'folder',
      from: { path: '^src/[^/]+/[^/]+$' },
      to: { circular: true },
    },
    { name: 'no-missing-import', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'engine-imports-nothing',
      severity: 'error',
      from: { path: '^src/game/engine/' },
      to: { pathNot: '^src/game/engine/' },
    },
    {
      name: 'game-is-the-bottom-layer',
      severity: 'error',
      from: { path: '^src/game/' },
      to: { path: '^src/(strategy|play|app)/' },
    },
    {
      name: 'strategy-builds-on-game-alone',
      severity: 'error',
      from: { path: '^src/strategy/' },
      to: { path: '^src/(play|app)/' },
    },
    {
      name: 'play-builds-on-game-alone',
      severity: 'error',
      from: { path: '^src/play/' },
      to: { path: '^src/(strategy|app)/' },
    },
    {
      name: 'enter-a-folder-by-its-index',
      severity: 'error',
      from: { path: folder },
      to: { path: '^src/', pathNot: ['^src/$1/', '^src/[^/]+/[^/]+/index\\.ts$'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};

// Makes a fresh clone ready to run. Each step is skipped when it has nothing to do.
import { findBrowser, installBrowser } from './browser.js';
import { run, whenChanged } from './steps.js';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Liar’s Dice needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

whenChanged(['package-lock.json'], 'node_modules/.installed', () => {
  // npm itself calls this once it has installed, to have the package built.
  if (process.argv.includes('--installed')) return;
  console.error('Installing dependencies…');
  run('npm', 'ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error');
});

const SOURCES = [
  'src',
  'scripts/build.js',
  'package-lock.json',
  'vite.config.js',
  'tsconfig.base.json',
  'tsconfig.node.json',
];
whenChanged(SOURCES, 'dist/.built', () => {
  console.error('Building…');
  run('node', 'scripts/build.js');
});

if (process.argv.includes('--browser') && !(await findBrowser())) installBrowser();

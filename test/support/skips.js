import { findPostgres } from '../../scripts/postgres.js';

/** What cannot be tested here is said at the end, where it is seen. In CI it fails the run. */
export default function setUp() {
  if (findPostgres()) return undefined;
  const lack =
    'PostgreSQL is not installed (no initdb on the PATH), so its storage, export and many-server tests';
  if (process.env.CI) throw new Error(`${lack} cannot run.`);
  return () => console.warn(`\n${lack} were skipped.\n`);
}

import { afterAll, beforeAll } from 'vitest';
import { findPostgres, startPostgres } from '../../scripts/postgres.js';

export const hasPostgres = findPostgres() !== undefined;

/** A PostgreSQL of its own for a file's tests. */
export function usePostgres() {
  const postgres = {};
  beforeAll(async () => void (hasPostgres && Object.assign(postgres, await startPostgres())), 180_000);
  afterAll(() => postgres.stop?.());
  return postgres;
}

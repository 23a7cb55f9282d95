import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { stored } from '../device/stored.ts';

// The little that the home page knows of online play. The rest is fetched when it is wanted.

/** False on a static host. It is remembered, so that the home page does not shift under a thumb. */
export const hasServer = stored('server', v.boolean(), true);

export function useServerCheck(): void {
  useEffect(() => {
    fetch('healthz').then(
      (reply) =>
        hasServer.set(reply.status >= 500 || (reply.headers.get('content-type') ?? '').includes('json')),
      // With no network, nothing is learnt.
      () => undefined,
    );
  }, []);
}

export const lastVisit = stored(
  'last-table',
  v.nullable(v.object({ code: v.string(), at: v.number() })),
  null,
);

const A_DAY = 24 * 60 * 60 * 1000;

export function lastOnlineTable(): string | null {
  const last = lastVisit.value;
  return last && Date.now() - last.at < A_DAY ? last.code : null;
}

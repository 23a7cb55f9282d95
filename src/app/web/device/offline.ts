import { signal } from '@preact/signals';

export type Readiness = 'insecure' | 'unable' | 'saving' | 'ready';

/** Whether the pages will open with no network. */
export const readiness = signal<Readiness>(isSecureContext ? 'saving' : 'insecure');

/** A newer version, saved and waiting. Unasked, it takes over only once every tab has closed. */
export const update = signal<ServiceWorker | null>(null);

const OPEN_TAB = 'liars-dice:tab';

/** On a slow line, the first game's files come before the rest. */
const HEAD_START = 2000;

export function saveForOffline(): void {
  if (!isSecureContext) return;
  // Some private windows have neither.
  if (!('serviceWorker' in navigator && 'locks' in navigator)) return void (readiness.value = 'unable');
  void navigator.locks.request(OPEN_TAB, { mode: 'shared' }, () => new Promise(() => undefined));
  if (navigator.serviceWorker.controller) readiness.value = 'ready';
  const fail = () => readiness.value === 'saving' && (readiness.value = 'unable');
  setTimeout(() => void register(fail).catch(fail), readiness.value === 'ready' ? 0 : HEAD_START);
}

async function register(fail: () => void): Promise<void> {
  const registration = await navigator.serviceWorker.register('sw.js');
  function look(): void {
    const { installing, waiting, active } = registration;
    installing?.addEventListener('statechange', look);
    if (active) readiness.value = 'ready';
    else if (!installing && !waiting) fail();
    update.value = active && waiting;
  }
  registration.addEventListener('updatefound', look);
  look();
}

/** Reloads, into the newer version if one waits. False if another tab is open, whose game needs the files that it has. */
export async function reloadAfresh(): Promise<boolean> {
  const waiting = update.value;
  if (!waiting) location.reload();
  else {
    const { held = [] } = await navigator.locks.query();
    if (held.filter(({ name }) => name === OPEN_TAB).length > 1) return false;
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
  }
  return true;
}

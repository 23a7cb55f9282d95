import { signal } from '@preact/signals';

// Routes live in the hash, so that the pages work from any static host and under any path.

export interface Route {
  readonly page: string;
  readonly id: string;
  readonly query: URLSearchParams;
}

function read(): Route {
  const [path, ...query] = location.hash.replace(/^#\/?/, '').split('?');
  const [page, id = ''] = path.split('/');
  return { page, id, query: new URLSearchParams(query.join('?')) };
}

export const route = signal(read());

addEventListener('hashchange', () => (route.value = read()));

export function linkTo(path: string, query: Record<string, string> = {}): string {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value)).toString();
  return `#/${path}${search && `?${search}`}`;
}

/** A link that works from another device. */
export const fullLink = (link: string): string => new URL(link, location.href).href;

export const go = (link: string): void => location.assign(link);

/** As `go`, leaving no step for the back button. */
export const goInstead = (link: string): void => location.replace(link);

import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { Allowance } from './allowance.ts';
import type { Settings } from './settings.ts';

/** What one address has used. */
export interface Caller {
  sockets: number;
  readonly tables: Allowance;
  readonly wrongCodes: Allowance;
}

/** Who is asking, and from what page. A proxy's headers count only as far as TRUST_PROXY says. */
export class Callers {
  readonly #known = new Map<string, Caller>();
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  of(request: IncomingMessage): Caller {
    const network = networkOf(this.#forwarded(request, 'for') ?? request.socket.remoteAddress ?? '');
    const caller = this.#known.get(network) ?? {
      sockets: 0,
      tables: new Allowance(this.#settings.MAX_TABLES_PER_HOUR, 3_600_000),
      wrongCodes: new Allowance(this.#settings.MAX_WRONG_CODES_PER_MINUTE, 60_000),
    };
    this.#known.set(network, caller);
    return caller;
  }

  /** The address of the pages, as the caller reaches them. */
  siteOf(request: IncomingMessage): string {
    const site = `${this.#forwarded(request, 'proto') === 'https' ? 'https' : 'http'}://${this.#hostOf(request)}/`;
    return this.#settings.PUBLIC_URL ?? (URL.canParse(site) ? site : 'http://localhost/');
  }

  /** False for a page of another site. A program sends no origin. */
  isFromHere(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined) return true;
    if (!URL.canParse(origin)) return false;
    const { PUBLIC_URL } = this.#settings;
    const { host } = new URL(origin);
    return (
      host === this.#hostOf(request).toLowerCase() ||
      (PUBLIC_URL !== null && host === new URL(PUBLIC_URL).host)
    );
  }

  forgetIdle(): void {
    for (const [network, { sockets, tables, wrongCodes }] of this.#known)
      if (sockets === 0 && tables.isWhole && wrongCodes.isWhole) this.#known.delete(network);
  }

  #hostOf(request: IncomingMessage): string {
    return this.#forwarded(request, 'host') ?? request.headers.host ?? '';
  }

  /** Each proxy adds to the end, so anything before the last trusted one's entry is the caller's own word. */
  #forwarded(request: IncomingMessage, what: string): string | undefined {
    const header = request.headers[`x-forwarded-${what}`];
    if (this.#settings.TRUST_PROXY === 0 || !header) return undefined;
    return String(header).split(',').slice(-this.#settings.TRUST_PROXY)[0].trim();
  }
}

/** One household has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
}

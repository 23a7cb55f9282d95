import Fastify from 'fastify';
import { listen, type Addresses } from './listen.ts';
import { servePages } from './pages.ts';

export interface Server extends Addresses {
  close(): Promise<void>;
}

export async function startServer({ host, port }: { host: string; port?: number }): Promise<Server> {
  const app = Fastify({ forceCloseConnections: true });
  await servePages(app);
  app.get('/healthz', () => ({ ok: true }));
  return { ...(await listen(app, host, port)), close: () => app.close() };
}

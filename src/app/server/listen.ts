import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';

const USUAL_PORT = 3000;
const PORTS_TRIED = 20;

export interface Addresses {
  readonly url: string;
  /** The address for other devices, where there is one. */
  readonly networkUrl: string | null;
}

export async function listen(app: FastifyInstance, host: string, wanted?: number): Promise<Addresses> {
  for (let port = wanted ?? USUAL_PORT; ; port++) {
    try {
      await app.listen({ host, port });
      return addressesOf(app.server.address() as AddressInfo);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EADDRINUSE' && wanted === undefined && port < USUAL_PORT + PORTS_TRIED) continue;
      const why =
        code === 'EADDRINUSE'
          ? `Port ${port} is in use. Choose another with --port.`
          : code === 'EACCES'
            ? `You may not use port ${port}. Choose one above 1023 with --port.`
            : `This machine cannot listen on ${host} (${code ?? 'no reason given'}). Check --host.`;
      throw new Error(why, { cause: error });
    }
  }
}

function addressesOf({ address, family, port }: AddressInfo): Addresses {
  if (address !== '0.0.0.0' && address !== '::') {
    const url = `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
    return { url, networkUrl: address === '::1' || address.startsWith('127.') ? null : url };
  }
  const outward = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.family === 'IPv4' && !entry.internal)
    .map((entry) => entry.address);
  // A home network is likelier to be 192.168 than a container's bridge or a VPN is.
  const best = outward.find((other) => other.startsWith('192.168.')) ?? outward.at(0);
  return { url: `http://localhost:${port}`, networkUrl: best ? `http://${best}:${port}` : null };
}

import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import WebSocket, { WebSocketServer } from 'ws';
import { host, SEATS, tally } from '../tables/host.js';
import { announce, deal, moveAfter } from './toy.js';

const FILE = fileURLToPath(import.meta.url);

export const start = () => host(FILE);

let opened = 0;

export async function open(url) {
  const { heard, all } = tally();
  const [name, sockets] = [opened++, []];
  while (sockets.length < SEATS) {
    sockets.push(new WebSocket(`${url.replace('http', 'ws')}/${name}`, { perMessageDeflate: false }));
    await once(
      sockets.at(-1).on('message', (data) => JSON.parse(data) && heard()),
      'open',
    );
  }
  let moves = 0;
  return {
    move: () => (sockets[moves % SEATS].send(JSON.stringify(moveAfter(moves++))), all()),
    close: () => sockets.forEach((socket) => socket.terminate()),
  };
}

if (process.argv[1] === FILE) {
  const tables = new Map();
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => announce(server));
  server.on('connection', (socket, { url }) => {
    if (!tables.has(url)) tables.set(url, { sockets: [], hands: deal() });
    const table = tables.get(url);
    const seat = table.sockets.push(socket) - 1;
    socket.on('message', (data) => {
      const move = JSON.parse(data);
      if (move.call) {
        const shown = table.hands;
        table.hands = deal();
        table.sockets.forEach((to, at) =>
          to.send(JSON.stringify({ seat, move, shown, hand: table.hands[at] })),
        );
      } else {
        const text = JSON.stringify({ seat, move });
        for (const to of table.sockets) to.send(text);
      }
    });
  });
}

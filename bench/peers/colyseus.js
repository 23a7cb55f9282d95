import { fileURLToPath } from 'node:url';
import { host, SEATS, tally } from '../tables/host.js';
import { announce, deal, moveAfter } from './toy.js';

const FILE = fileURLToPath(import.meta.url);

export const start = () => host(FILE);

export async function open(url) {
  const client = new (await import('@colyseus/sdk')).Client(url);
  const { heard, all } = tally();
  const rooms = [await client.create('dice')];
  while (rooms.length < SEATS) rooms.push(await client.joinById(rooms[0].roomId));
  for (const room of rooms) {
    let seen = 0;
    room.onMessage('hand', () => {});
    room.onStateChange(({ moves }) => moves > seen && ((seen = moves), heard()));
  }
  let moves = 0;
  return {
    move: () => (rooms[moves % SEATS].send('move', moveAfter(moves++)), all()),
    close: () => Promise.all(rooms.map((room) => room.leave())),
  };
}

if (process.argv[1] === FILE) {
  const { Room, Server } = await import('@colyseus/core');
  const { schema, t } = await import('@colyseus/schema');
  const { WebSocketTransport } = await import('@colyseus/ws-transport');
  const State = schema({ moves: t.number(), count: t.number(), face: t.number() }, 'State');

  class Dice extends Room {
    hands = deal();

    onCreate() {
      this.state = Object.assign(new State(), { moves: 0, count: 0, face: 0 });
      // Each move is sent at once, as the others send it, and not at the next tick.
      this.patchRate = null;
      this.onMessage('move', (_, { call, count = 0, face = 0 }) => {
        if (call) {
          const shown = this.hands;
          this.hands = deal();
          this.clients.forEach((to, at) => to.send('hand', { shown, hand: this.hands[at] }));
        }
        Object.assign(this.state, { moves: this.state.moves + 1, count, face });
        this.broadcastPatch();
      });
    }
  }

  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define('dice', Dice);
  await server.listen(0, '127.0.0.1');
  announce(transport.server);
}

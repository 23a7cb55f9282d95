import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { host, SEATS, tally } from '../tables/host.js';
import { announce, deal, moveAfter } from './toy.js';

const FILE = fileURLToPath(import.meta.url);
const require = createRequire(import.meta.url);

const game = {
  name: 'dice',
  setup: () => ({ moves: 0, bid: null, shown: null, hands: deal() }),
  playerView: ({ G, playerID }) => ({ ...G, hands: [G.hands[playerID]] }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: {
    play: {
      client: false,
      move({ G }, move) {
        G.moves++;
        Object.assign(
          G,
          move.call ? { bid: null, shown: G.hands, hands: deal() } : { bid: move, shown: null },
        );
      },
    },
  },
};

export const start = () => host(FILE);

let opened = 0;

export async function open(server) {
  const [{ Client }, { SocketIO }] = [require('boardgame.io/client'), require('boardgame.io/multiplayer')];
  const { heard, all } = tally();
  const [matchID, clients] = [`${opened++}`, []];
  while (clients.length < SEATS) {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
    const client = Client({
      game,
      numPlayers: SEATS,
      matchID,
      playerID: `${clients.length}`,
      multiplayer,
      debug: false,
    });
    let seen = -1;
    client.subscribe((state) => state?.G.moves > seen && ((seen = state.G.moves), heard()));
    client.start();
    clients.push(client);
    await all(1);
  }
  let moves = 0;
  return {
    move: () => (clients[moves % SEATS].moves.play(moveAfter(moves++)), all()),
    close: () => clients.forEach((client) => client.stop()),
  };
}

if (process.argv[1] === FILE) {
  const { app, db } = require('boardgame.io/server').Server({ games: [game], origins: [] });
  await db.connect();
  // Its own `run` listens on every address.
  const http = app.server.listen(0, '127.0.0.1', () => announce(http));
}

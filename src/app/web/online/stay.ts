import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { isPlaying, witness, type Pledge, type Pledges } from '../../../play/client/index.ts';
import type { Command, Scene } from '../../../play/room/index.ts';
import { remoteDial } from '../../wire/index.ts';
import { randomHex } from '../device/entropy.ts';
import { keepGame } from '../device/games.ts';
import { stored } from '../device/stored.ts';
import { toast } from '../parts/toast.tsx';
import { useVisit, type Visit } from '../table/visit.ts';

/** This page's stay at an online table, once it knows the scene. */
export interface Stay extends Omit<Visit, 'scene'> {
  readonly code: string;
  readonly scene: Scene;
  readonly isHost: boolean;
  /** Says whether it was done; if not, the player has been told why. */
  readonly ask: (command: Command) => Promise<boolean>;
}

export function stayAt({ client, connection }: Visit, code: string, scene: Scene): Stay {
  async function ask(command: Command): Promise<boolean> {
    const refusal = await client.send(command);
    toast(refusal);
    return refusal === null;
  }
  return {
    client,
    connection,
    code,
    scene,
    ask,
    isHost: scene.you !== null && scene.you === scene.party.host,
  };
}

const savedSecret = stored('secret', v.string(), '');

/** One secret holds this browser's seats. The big screen is someone else, who has no dice. */
function keyFor(screen: boolean): string {
  if (savedSecret.value.length < 64) savedSecret.set(randomHex(32));
  return savedSecret.value + (screen ? ' screen' : '');
}

const PLEDGES_KEPT = 40;

/** Stored, so that a reload or a second tab holds the server to the same commitment. */
const savedPledges = stored(
  'pledges',
  v.array(
    v.object({ code: v.string(), game: v.number(), commitment: v.string(), salt: v.nullable(v.string()) }),
  ),
  [],
);

export function pledgesAt(code: string): Pledges {
  const get = (game: number): Pledge | undefined =>
    savedPledges.value.find((kept) => kept.code === code && kept.game === game);
  return {
    get,
    set: (game, pledge) =>
      get(game) ?? savedPledges.set([...savedPledges.value, { code, ...pledge }].slice(-PLEDGES_KEPT)),
  };
}

function onWaking(test: () => void): () => void {
  const listening = new AbortController();
  addEventListener('online', test, listening);
  addEventListener('offline', test, listening);
  document.addEventListener('visibilitychange', () => document.hidden || test(), listening);
  return () => listening.abort();
}

/** Connects, and does by itself what a player should never have to think of. */
export function useOnlineVisit(code: string, screen: boolean): Visit {
  const visit = useVisit(remoteDial({ site: location.href, code, key: keyFor(screen), onWaking }));
  useEffect(() => {
    const { client } = visit;
    let returning = true;
    witness(client, screen ? new Map<number, Pledge>() : pledgesAt(code), () => randomHex(32));
    client.watch((news) => {
      const match = client.scene?.match;
      const own = match?.own.at(0)?.seat;
      // Whoever was away is back as soon as their page is. Whoever let the clock run out must say so.
      if (returning && match && own !== undefined && isPlaying(match) && match.status.standIns.includes(own))
        void client.send({ type: 'back' });
      returning = news === null;
      if (match?.status.record && own !== undefined)
        keepGame({ ...match.status.record, at: Date.now(), seats: [own] }).catch(() =>
          toast('This game could not be kept on this device. Download its record instead.'),
        );
    });
  }, []);
  return visit;
}

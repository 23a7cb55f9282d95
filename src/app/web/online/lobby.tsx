import { MIN_SEATS } from '../../../game/engine/index.ts';
import { sayRules, spell, titleOf } from '../../../game/words/index.ts';
import { useWakeLock } from '../device/screen.ts';
import { Page } from '../parts/page.tsx';
import { Announcer } from '../table/announcer.tsx';
import { Chat } from './chat.tsx';
import { Invitation } from './invitation.tsx';
import { LineNotice } from './notices.tsx';
import { Roster } from './roster.tsx';
import type { Stay } from './stay.ts';
import { Terms } from './terms.tsx';

export function Lobby({ stay }: { stay: Stay }) {
  useWakeLock(true);
  return (
    <Page title={`Table ${stay.code}`} wide>
      <LineNotice stay={stay} />
      <div class="columns">
        <div class="stack">
          <Invitation code={stay.code} />
          <Roster stay={stay} />
          <Chat stay={stay} />
        </div>
        <Terms stay={stay} />
      </div>
      <div class="actions">
        <Deal stay={stay} />
      </div>
      <Announcer />
    </Page>
  );
}

export function ScreenLobby({ stay }: { stay: Stay }) {
  const { rules } = stay.scene.party.settings;
  useWakeLock(true);
  return (
    <div class="big-screen">
      <Page title="Liar’s Dice" wide>
        <LineNotice stay={stay} />
        <div class="columns">
          <div class="stack">
            <Invitation code={stay.code} toScan />
            <Roster stay={stay} plain />
          </div>
          <section class="card stack">
            <h2>Rules: {titleOf(rules)}</h2>
            <ul class="sentences">
              {sayRules(rules).map((sentence) => (
                <li>{sentence}</li>
              ))}
            </ul>
          </section>
        </div>
      </Page>
    </div>
  );
}

/** The host's button to start a game, and for the rest, whom they are waiting for. */
export function Deal({ stay }: { stay: Stay }) {
  const { party, match } = stay.scene;
  const { chairs, settings } = party;
  const host = party.guests.find(({ id }) => id === party.host);
  if (stay.isHost)
    return (
      <button
        class="button primary"
        onClick={() => void stay.ask({ type: 'start', game: (match?.number ?? 0) + 1 })}
      >
        {chairs.length < MIN_SEATS
          ? 'Deal, once another sits down'
          : match
            ? 'Rematch'
            : `Deal for ${spell(chairs.length)}`}
      </button>
    );
  return (
    <p class="waiting-for" role="status">
      {settings.startWhenFull && !match
        ? `The game starts when ${spell(settings.seats)} are seated.`
        : `Waiting for ${host?.name ?? 'a host'} to deal.`}
    </p>
  );
}

import { useEffect, useState } from 'preact/hooks';
import { readCode, SHUT } from '../../wire/index.ts';
import { Page, Trouble } from '../parts/page.tsx';
import type { Route } from '../route.ts';
import { useChatNews } from './chat.tsx';
import { OnlineGame } from './game.tsx';
import { Join, RulesCard } from './join.tsx';
import { Lobby, ScreenLobby } from './lobby.tsx';
import { lastVisit } from './server.ts';
import { stayAt, useOnlineVisit } from './stay.ts';

export const OnlineTable = ({ id }: Route) => <ByCode typed={id} screen={false} />;

/** The table, the code and the reveals for a whole room, while phones are the cups. */
export const BigScreen = ({ id }: Route) => <ByCode typed={id} screen />;

function ByCode({ typed, screen }: { typed: string; screen: boolean }) {
  const code = readCode(typed);
  if (code) return <Table code={code} screen={screen} />;
  return (
    <Trouble title="This link is broken">
      Check that all of it was copied, or <a href="#/join">enter the table’s code</a>.
    </Trouble>
  );
}

function Table({ code, screen }: { code: string; screen: boolean }) {
  const visit = useOnlineVisit(code, screen);
  const [scene, connection] = [visit.scene.value, visit.connection.value];
  const [learning, setLearning] = useState(false);
  const joined = scene !== null && scene.you !== null && !visit.client.isShut;
  useChatNews(visit, code);
  useEffect(() => {
    if (joined && !screen) lastVisit.set({ code, at: Date.now() });
    else if (visit.client.isShut && lastVisit.value?.code === code) lastVisit.set(null);
  }, [joined, connection]);

  if (connection !== 'connecting' && connection !== 'open' && connection !== 'reconnecting')
    return (
      <Trouble title={SHUT[connection].title} reload={connection !== 'no-table' && connection !== 'removed'}>
        {SHUT[connection].mend} {connection === 'no-table' && <a href="#/join">Enter a code.</a>}
      </Trouble>
    );
  if (!scene)
    return (
      <Page title={`Table ${code}`}>
        <p role="status">Connecting. If this takes long, check your network; it keeps trying.</p>
      </Page>
    );

  const stay = stayAt(visit, code, scene);
  if (!joined) return <Join stay={stay} screen={screen} onNewcomer={() => setLearning(true)} />;
  return (
    <>
      {scene.match ? (
        <OnlineGame key={scene.match.number} visit={visit} stay={stay} match={scene.match} screen={screen} />
      ) : screen ? (
        <ScreenLobby stay={stay} />
      ) : (
        <Lobby stay={stay} />
      )}
      {learning && <RulesCard rules={scene.party.settings.rules} onClose={() => setLearning(false)} />}
    </>
  );
}

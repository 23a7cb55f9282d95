import { useEffect, useState } from 'preact/hooks';
import {
  changedOptions,
  leastOver,
  wordsOf,
  type OptionName,
  type Rules,
} from '../../../game/engine/index.ts';
import { list, sayBid, sayOption, titleOf } from '../../../game/words/index.ts';
import { MAX_NAME_LENGTH } from '../../../play/room/index.ts';
import { ownName } from '../device/settings.ts';
import { BidMark } from '../parts/die.tsx';
import { submitting, Switch } from '../parts/fields.tsx';
import { Page, Trouble } from '../parts/page.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { linkTo } from '../route.ts';
import { LineNotice } from './notices.tsx';
import type { Stay } from './stay.ts';
import { justOpened } from './ways-in.tsx';

interface Props {
  stay: Stay;
  screen: boolean;
  onNewcomer: () => void;
}

export function Join({ stay, screen, onNewcomer }: Props) {
  const { settings, guests } = stay.scene.party;
  const [name, setName] = useState(ownName.value);
  const [newcomer, setNewcomer] = useState(false);
  const people = guests.filter(({ kind }) => kind !== 'screen').map((guest) => guest.name);
  const opening = justOpened === stay.code;

  async function join(watch: boolean): Promise<void> {
    if (!(await stay.ask({ type: 'join', name, kind: 'person', newcomer, watch }))) return;
    ownName.set(name.trim());
    if (newcomer) onNewcomer();
  }
  useEffect(() => {
    if (screen && !settings.locked)
      void stay.ask({ type: 'join', name: 'Big screen', kind: 'screen', newcomer: false, watch: true });
    else if (opening && name) void join(false);
  }, [settings.locked]);

  if (settings.locked)
    return (
      <Trouble title="This table is locked">
        Ask its host to unlock it. This page will then let you in.
      </Trouble>
    );
  if (screen) return null;
  return (
    <Page title={opening ? 'Your table' : `Join table ${stay.code}`}>
      <LineNotice stay={stay} />
      <p class="muted">
        Rules: {titleOf(settings.rules)}.{' '}
        {people.length > 0 && `${list(people)} ${people.length > 1 ? 'are' : 'is'} at the table.`}
      </p>
      <form class="stack" onSubmit={submitting(() => join(false))}>
        <label class="field">
          <span>Your name</span>
          <input
            value={name}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="nickname"
            enterKeyHint="go"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <Switch on={newcomer} onChange={setNewcomer}>
          I’m new: show me how to play
        </Switch>
        <button class="button primary">Join</button>
        {!opening && (
          <div class="row even">
            <button type="button" class="button" onClick={() => void join(true)}>
              Just watch
            </button>
            <a class="button" href={linkTo(`screen/${stay.code}`)}>
              Be the big screen
            </a>
          </div>
        )}
      </form>
    </Page>
  );
}

const ESSENTIALS: readonly OptionName[] = ['wild', 'raise', 'penalty', 'exactCall', 'tokens', 'goal'];

/** This table's rules in half a minute: what every game has, and whatever the host has changed. */
export function RulesCard({ rules, onClose }: { rules: Rules; onClose: () => void }) {
  const told = [...new Set([...ESSENTIALS, ...changedOptions(rules)])]
    .map((name) => sayOption(rules, name))
    .filter(Boolean);
  const bid = { count: 3, face: Math.min(4, rules.sides - (rules.wild === 'star' ? 1 : 0)) };
  const raise = { ...bid, count: leastOver(rules, bid, bid.face) };
  return (
    <Sheet title="How to play, in half a minute" onClose={onClose}>
      <p>
        You see only your own dice. A {wordsOf(rules).bid.toLowerCase()} of{' '}
        <BidMark rules={rules} bid={bid} /> says that all the cups together hide at least {sayBid(rules, bid)}
        . The next player might raise it to <BidMark rules={rules} bid={raise} />.
      </p>
      <ul class="sentences">
        {told.map((sentence) => (
          <li>{sentence}</li>
        ))}
      </ul>
      <button class="button primary" onClick={onClose}>
        Got it
      </button>
    </Sheet>
  );
}

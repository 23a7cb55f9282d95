import { useState } from 'preact/hooks';
import { makeRules } from '../../../game/notation/index.ts';
import { isPlaying } from '../../../play/client/index.ts';
import { nameOf } from '../device/settings.ts';
import { Select, Switch } from '../parts/fields.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { linkTo } from '../route.ts';
import { RulesEditor } from '../rules/editor.tsx';
import { Sentences } from '../rules/sentences.tsx';
import type { Stay } from './stay.ts';

const CLOCKS = [null, 15, 30, 60, 120, 300, 900, 3600, 8 * 3600, 24 * 3600];

function sayClock(seconds: number | null): string {
  if (seconds === null) return 'Off';
  const [size, unit] =
    seconds % 3600 === 0 ? [3600, 'hour'] : seconds % 60 === 0 ? [60, 'minute'] : [1, 'second'];
  return `${seconds / size} ${unit}${seconds === size ? '' : 's'} a turn`;
}

/** The rules, the clock and the lock: the host's to set, and everyone's to read. */
export function Terms({ stay }: { stay: Stay }) {
  const { party, match } = stay.scene;
  const { rules, clock, odds, locked } = party.settings;
  const [editing, setEditing] = useState(false);
  const underWay = match !== null && isPlaying(match);
  const clocks = [...new Set([...CLOCKS, clock])].map((value) => ({ value, label: sayClock(value) }));
  return (
    <div class="stack">
      <section class="card stack">
        <h2>The table</h2>
        {stay.isHost ? (
          <div>
            <Select
              label="Turn clock"
              value={clock}
              choices={clocks}
              onChange={(seconds) => void stay.ask({ type: 'set', clock: seconds })}
            />
            <Switch on={odds} onChange={(on) => void stay.ask({ type: 'set', odds: on })}>
              Show everyone the odds
            </Switch>
            <Switch on={locked} onChange={(on) => void stay.ask({ type: 'set', locked: on })}>
              Lock the table
            </Switch>
          </div>
        ) : (
          <p>
            Turn clock: {sayClock(clock).toLowerCase()}. {locked && 'The table is locked.'}
          </p>
        )}
        <a class="button" href={linkTo(`screen/${stay.code}`)} target="_blank">
          Open the big screen
        </a>
      </section>
      {!underWay && (
        <section class="card stack">
          <div class="row">
            <h2 class="grow">Rules: {nameOf(rules)}</h2>
            {stay.isHost && (
              <button class="button" aria-label="Change the rules" onClick={() => setEditing(true)}>
                Change
              </button>
            )}
          </div>
          <Sentences rules={rules} />
        </section>
      )}
      {editing && stay.isHost && (
        <Sheet title="This table’s rules" onClose={() => setEditing(false)}>
          <RulesEditor
            rules={rules}
            onChange={(next) => void stay.ask({ type: 'set', rules: makeRules(next) })}
          />
        </Sheet>
      )}
    </div>
  );
}

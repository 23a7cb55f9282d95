import { useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../../../game/engine/index.ts';
import { parseRecord, parseSeat, type GameRecord } from '../../../../game/notation/index.ts';
import { viewAt } from '../../../../strategy/coach/index.ts';
import { isWide } from '../../device/screen.ts';
import { Page, Trouble } from '../../parts/page.tsx';
import { go, goInstead, linkTo, type Route } from '../../route.ts';
import { NO_COACH } from '../ask.ts';
import { RecordForm } from './form.tsx';
import { useGrading } from './grading.ts';
import { Stepper } from './stepper.tsx';
import type { Study } from './study.ts';
import { Summary } from './summary.tsx';
import './review.css';

export function Review({ query }: Route) {
  const text = query.get('ldn') ?? '';
  const record = useMemo(() => parseRecord(text), [text]);
  const moved = record.ok && record.value.game.past.length + record.value.game.table.moves.length > 0;
  if (!record.ok || !moved) return <RecordForm key={text} linked={text} />;
  return <Reviewed key={text} record={record.value} text={text} query={query} />;
}

/** The step is in the address, so that the back button and a reload keep the place. */
function Reviewed({ record, text, query }: { record: GameRecord; text: string; query: URLSearchParams }) {
  const grading = useGrading(record.game);
  const { spots, steps } = grading;
  const named = parseSeat(query.get('you') ?? '');
  const you = named !== null && named < record.names.length ? named : null;
  const [seat, setSeat] = useState<Seat>(
    () => you ?? Math.min(...(spots.some(viewAt) ? spots.filter(viewAt) : spots).map((spot) => spot.seat)),
  );

  const asked = Number(query.get('step') ?? NaN);
  const step = steps[asked - 1] ? asked - 1 : isWide.value ? 0 : null;
  const linkFor = (to: string) => linkTo('review', { you: query.get('you') ?? '', step: to, ldn: text });
  const study: Study = {
    ...grading,
    record,
    text,
    voice: { names: record.names, you },
    seat,
    setSeat,
    step,
    goTo: (to) => (step === null ? go : goInstead)(linkFor(String(to + 1))),
  };

  if (grading.failed)
    return (
      <Trouble title="Review" reload>
        {NO_COACH}
      </Trouble>
    );
  if (step !== null)
    return (
      <Stepper
        study={study}
        step={step}
        back={isWide.value ? '#/games' : linkFor('')}
        aside={isWide.value && <Summary study={study} />}
      />
    );
  return (
    <Page title="Review">
      <Summary study={study} />
      <div class="actions">
        <button class="button primary" onClick={() => study.goTo(0)}>
          Step through the game
        </button>
      </div>
    </Page>
  );
}

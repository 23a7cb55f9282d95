import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { makeRules } from '../../../game/notation/index.ts';
import { reportOf, type Experiment, type FigureName, type Variant } from '../../../strategy/lab/index.ts';
import { randomHex } from '../device/entropy.ts';
import { chosenRules } from '../device/settings.ts';
import { go, goInstead } from '../route.ts';
import { Findings } from './findings.tsx';
import { linkToRun, linkToSetup, readLink } from './link.ts';
import { rulesIn } from './names.ts';
import { Ranking } from './ranking.tsx';
import { run, startRun, stopRun, type Run } from './run.ts';
import { SetupForm } from './setup.tsx';

const freshSeed = () => randomHex(4);

const CONFIRMING_GAMES = 10_000;

export function BotGames({ query }: { query: URLSearchParams }) {
  const [usual] = useState(() => makeRules(chosenRules.value));
  const linked = readLink(query, usual);
  const read = linked.ok ? linked : readLink(new URLSearchParams(), usual);
  if (!read.ok) throw new Error(read.error);
  const experiment = read.value;
  const results = useRef<HTMLHeadingElement>(null);
  const running = run.value?.state === 'running';

  const wanted = experiment.seed && linkToRun(experiment);
  useEffect(() => {
    if (!wanted) return;
    if (!run.value || linkToRun(run.value.experiment) !== wanted) startRun(experiment);
    // After the page has been drawn with room for the figures.
    requestAnimationFrame(() => {
      results.current?.focus({ preventScroll: true });
      if (innerWidth < 900) results.current?.scrollIntoView();
    });
  }, [wanted]);
  useEffect(() => stopRun, []);

  return (
    <>
      {!linked.ok && (
        <p class="warning" role="alert">
          This link’s experiment cannot be run. {linked.error} Set one up here instead.
        </p>
      )}
      <div class="bench">
        <SetupForm setup={experiment} onChange={(setup) => goInstead(linkToSetup(setup))} />
        <div class="stack">
          <h2 ref={results} tabIndex={-1}>
            {run.value ? 'What came of it' : 'What does a rule really do?'}
          </h2>
          {run.value ? (
            <Results key={linkToRun(run.value.experiment)} {...run.value} />
          ) : (
            <p class="muted">
              Add a change and press Run. Bots play thousands of games of each set of rules on this device,
              and you see whether the change makes the game more even, longer, or kinder to skill.
            </p>
          )}
        </div>
      </div>
      <div class="actions">
        <p class="unseen" role="status">
          {run.value && STATES[run.value.state]}
        </p>
        <div class="row">
          {run.value && running && <Progress {...run.value} />}
          <button
            class={running ? 'button' : 'button primary grow'}
            onClick={running ? stopRun : () => goInstead(linkToSetup(experiment, freshSeed()))}
          >
            {running ? 'Stop' : wanted ? 'Run again on new dice' : 'Run'}
          </button>
        </div>
      </div>
    </>
  );
}

const STATES = {
  running: 'The games have started.',
  finished: 'The games are finished.',
  stopped: 'The games were stopped.',
  failed: '',
};

function Progress({ experiment: { size }, done, seconds }: Run) {
  const left = (seconds * (size - done)) / done;
  const time =
    left < 90
      ? `${Math.ceil(left)} s`
      : left < 5400
        ? `${Math.round(left / 60)} min`
        : `${Math.round(left / 3600)} h`;
  return (
    <label class="grow small">
      {done.toLocaleString('en')} of {size.toLocaleString('en')}
      {done > size / 20 || (done > 0 && seconds > 5) ? `, about ${time} left` : ' games'}
      <progress max={size} value={done} />
    </label>
  );
}

function Results({ experiment: asked, tallies, done, state }: Run) {
  const [by, setBy] = useState<FigureName>(asked.by);
  const experiment: Experiment = { ...asked, by };
  const report = useMemo(() => reportOf(experiment, tallies), [by, done]);
  const running = state === 'running';

  function confirm({ rules }: Variant): void {
    const variants = [asked.variants[0], rulesIn(rules)];
    const games = Math.max(asked.games, Math.min(CONFIRMING_GAMES, 5 * asked.games));
    go(linkToSetup({ ...experiment, variants, games, sweep: false }, freshSeed()));
  }

  return (
    <>
      {state === 'failed' && (
        <p class="warning" role="alert">
          The bots could not play on. Check your connection, and run it again.
        </p>
      )}
      <Findings report={report} running={running} link={linkToRun(experiment)}>
        {report.sweep && <Ranking report={report} running={running} onRank={setBy} onConfirm={confirm} />}
      </Findings>
    </>
  );
}

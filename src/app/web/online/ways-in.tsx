import { useEffect, useState } from 'preact/hooks';
import { makeRules } from '../../../game/notation/index.ts';
import { spell } from '../../../game/words/index.ts';
import { CODE_LENGTH, CODE_SIGNS, readCode } from '../../wire/index.ts';
import { chosenRules } from '../device/settings.ts';
import { submitting } from '../parts/fields.tsx';
import { Page, Trouble } from '../parts/page.tsx';
import { go, goInstead, linkTo } from '../route.ts';
import './online.css';

/** The table that this page has just opened. Whoever opened it need not be asked whether to join. */
export let justOpened: string | null = null;

async function openTable(): Promise<{ code?: string; error?: string }> {
  try {
    const reply = await fetch('api/tables', {
      method: 'POST',
      body: JSON.stringify({ rules: makeRules(chosenRules.value) }),
    });
    return (await reply.json()) as { code?: string; error?: string };
  } catch {
    return {
      error:
        'The server does not answer. Check your connection. Games against bots and on one phone work without it.',
    };
  }
}

export function Invite() {
  const [error, setError] = useState<string>();
  useEffect(() => {
    void openTable().then(({ code, error }) =>
      code ? goInstead(linkTo(`t/${(justOpened = code)}`)) : setError(error),
    );
  }, []);
  return error ? (
    <Trouble title="No table could be opened" reload>
      {error}
    </Trouble>
  ) : (
    <Page title="Opening a table…">{null}</Page>
  );
}

export function EnterCode() {
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);
  function enter(): void {
    const code = readCode(typed);
    if (code) go(linkTo(`t/${code}`));
    else setWrong(true);
  }
  return (
    <Page title="Enter a code">
      <form class="stack" onSubmit={submitting(enter)}>
        <label class="field">
          <span>The code on your friend’s screen</span>
          <input
            class="code"
            value={typed}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            aria-invalid={wrong}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {wrong && (
          <p class="warning" role="alert">
            A code has {spell(CODE_LENGTH)} signs, each one of these: {Array.from(CODE_SIGNS).join(' ')}.
          </p>
        )}
        <button class="button primary">Find the table</button>
      </form>
    </Page>
  );
}

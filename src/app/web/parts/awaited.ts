import { useEffect, useState } from 'preact/hooks';

/** What a promise gives, or undefined until it does. A failure goes to the page's error boundary. */
export function useAwaited<Value>(ask: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  const [state, setState] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ error }),
    );
    return () => void (wanted = false);
  }, inputs);
  if ('error' in state) throw state.error;
  return state.value;
}

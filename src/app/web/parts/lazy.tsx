import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';

/** A component whose code is fetched when it is first drawn. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<{ Part: ComponentType<Props> } | { error: unknown } | null>(null);
  let loading: Promise<unknown> | undefined;
  const fetch = () =>
    void (loading ??= load().then(
      (Part) => (loaded.value = { Part }),
      (error: unknown) => (loaded.value = { error }),
    ));

  function Lazy(props: Props) {
    fetch();
    const state = loaded.value;
    if (state && 'error' in state) throw state.error;
    return state && <state.Part {...props} />;
  }
  return Lazy;
}

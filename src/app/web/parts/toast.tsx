import { signal } from '@preact/signals';

const shown = signal<{ text: string; key: number } | null>(null);
let count = 0;

/** Says something briefly, over whatever page is showing. */
export function toast(text: string | null): void {
  if (!text) return;
  const key = ++count;
  shown.value = { text, key };
  setTimeout(() => key === count && (shown.value = null), 2500 + 45 * text.length);
}

export function Toast() {
  return (
    <div class="toast" role="status">
      {shown.value && <p key={shown.value.key}>{shown.value.text}</p>}
    </div>
  );
}

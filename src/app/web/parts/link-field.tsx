import { useRef } from 'preact/hooks';
import { shareLink } from '../device/share.ts';

export function LinkField({ label, url }: { label: string; url: string }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="row">
      <input
        ref={field}
        class="grow"
        readOnly
        value={url}
        aria-label={label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button" onClick={() => field.current && void shareLink(field.current)}>
        Share link
      </button>
    </div>
  );
}

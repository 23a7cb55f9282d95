import { toast } from '../parts/toast.tsx';

export function download(name: string, text: string, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadRecord({ id, text }: { id: string; text: string }): void {
  const date = /^date (\d{4}-\d\d-\d\d)$/m.exec(text)?.[1] ?? 'game';
  // Not text/plain, to which a phone would add ".txt".
  download(`liars-dice-${date}-${id.slice(0, 6)}.ldn`, text, 'application/octet-stream');
}

/** Hands a link to the phone's share sheet, or copies it from the field that shows it. */
export async function shareLink(field: HTMLInputElement): Promise<void> {
  const url = field.value;
  if ('share' in navigator && matchMedia('(pointer: coarse)').matches)
    return navigator.share({ url }).catch(() => undefined);
  field.select();
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(url))
    .then(
      () => true,
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no other clipboard
      () => document.execCommand('copy'),
    );
  toast(copied ? 'The link is copied.' : 'The link is selected. Copy it from there.');
}

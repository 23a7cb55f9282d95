const UNITS =
  'no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** Counts are spelt out, so that one never stands beside a face's digit. Zero is "no". */
export function spell(count: number): string {
  if (!Number.isInteger(count) || count < 0 || count > 99) return String(count);
  if (count < 20) return UNITS[count];
  return TENS[Math.floor(count / 10) - 2] + (count % 10 ? `-${UNITS[count % 10]}` : '');
}

export const ordinal = (place: number): string => ORDINALS[place - 1];

export const sayDice = (count: number): string => `${spell(count)} ${count === 1 ? 'die' : 'dice'}`;

/** A whole percentage without its sign. Only a certainty is 0 or 100. */
export function percentage(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1';
  return rounded === 100 && chance < 1 ? '>99' : String(rounded);
}

export const percent = (chance: number): string => `${percentage(chance)}%`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function list(items: readonly string[], last = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${last} ${items[items.length - 1]}`;
}

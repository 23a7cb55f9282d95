import { OPTION_NAMES, OPTIONS, type MoveWords, type OptionName, type Options } from './options.ts';
import { PRESETS, type PresetName } from './presets.ts';

/** The preset gives the rules their name and their words. Play depends on the options alone. */
export interface Rules extends Options {
  readonly preset: PresetName;
}

export type RulesProblem =
  | { readonly kind: 'value'; readonly option: OptionName }
  | { readonly kind: 'contradiction'; readonly option: OptionName; readonly against: OptionName };

export type RulesResult =
  { readonly ok: true; readonly rules: Rules } | { readonly ok: false; readonly problem: RulesProblem };

export function presetRules(preset: PresetName): Rules {
  const { changes } = PRESETS[preset];
  const options = OPTION_NAMES.map((name) => [name, changes[name] ?? OPTIONS[name].classic]);
  return Object.fromEntries([['preset', preset], ...options]) as Rules;
}

/** A preset with changes, or the first thing that is wrong with them. */
export function createRules(preset: PresetName, changes: Partial<Options> = {}): RulesResult {
  let rules = presetRules(preset);
  for (const option of OPTION_NAMES) {
    if (changes[option] === undefined) continue;
    const choice = OPTIONS[option].choices.find(({ value }) => value === changes[option]);
    if (!choice) return { ok: false, problem: { kind: 'value', option } };
    rules = { ...rules, [option]: choice.value };
  }
  const problem = contradictionIn(rules);
  return problem ? { ok: false, problem } : { ok: true, rules };
}

/** `option` at its classic value always ends the contradiction. */
export function contradictionIn(o: Options): RulesProblem | null {
  const clash = (option: OptionName, against: OptionName) =>
    ({ kind: 'contradiction', option, against }) as const;
  if (doublesWildBids(o) && o.raise === 'face-then-count') return clash('wildBids', 'raise');
  if (o.goal === 'keep') return null;
  if (o.penalty === 'difference') return clash('penalty', 'goal');
  if (o.exactBid !== 'caller-loses') return clash('exactBid', 'goal');
  if (o.exactCall === 'others-lose' || o.exactCall === 'caller-regains') return clash('exactCall', 'goal');
  if (o.palifico !== 'off') return clash('palifico', 'goal');
  return null;
}

export const doublesWildBids = (o: Options): boolean =>
  o.wild !== 'none' && (o.wildBids === 'after-double' || o.wildBids === 'before-double');

export function changedOptions(rules: Rules): OptionName[] {
  const preset = presetRules(rules.preset);
  return OPTION_NAMES.filter((name) => rules[name] !== preset[name]);
}

export const wordsOf = (rules: Rules): MoveWords => PRESETS[rules.preset].words;

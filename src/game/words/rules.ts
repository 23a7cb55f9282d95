import {
  changedOptions,
  OPTION_NAMES,
  OPTIONS,
  PRESETS,
  wordsOf,
  type OptionName,
  type Rules,
} from '../engine/index.ts';

export function sayOption(rules: Rules, name: OptionName): string {
  const option = OPTIONS[name];
  return option.applies?.(rules) === false ? '' : option.sentence(rules, wordsOf(rules));
}

export const sayRules = (rules: Rules): string[] =>
  OPTION_NAMES.map((name) => sayOption(rules, name)).filter(Boolean);

/** "Stars", or "House Stars" once an option is changed. */
export const titleOf = (rules: Rules): string =>
  `${changedOptions(rules).length > 0 ? 'House ' : ''}${PRESETS[rules.preset].title}`;

/** The warning that a table under `penalty=difference` always shows. */
export const sayPenalty = (rules: Rules): string =>
  rules.penalty === 'difference' ? 'A miss by three costs three dice' : '';

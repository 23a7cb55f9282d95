import type { ComponentChildren, TargetedEvent } from 'preact';

interface SwitchProps {
  on: boolean;
  onChange: (on: boolean) => void;
  children: ComponentChildren;
}

export function Switch({ on, onChange, children }: SwitchProps) {
  return (
    <label class="switch">
      <span>{children}</span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SelectProps<Value> {
  label: string;
  /** The label is for a screen reader alone. */
  bare?: boolean;
  value: Value;
  choices: readonly { readonly value: Value; readonly label: string }[];
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, bare, value, choices, onChange }: SelectProps<Value>) {
  return (
    <label class="field">
      <span class={bare ? 'unseen' : ''}>{label}</span>
      <select
        value={String(value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex].value)}
      >
        {choices.map((choice) => (
          <option value={String(choice.value)}>{choice.label}</option>
        ))}
      </select>
    </label>
  );
}

interface ChoiceProps {
  group: string;
  title: string;
  chosen: boolean;
  onChoose: () => void;
  children: ComponentChildren;
}

export function Choice({ group, title, chosen, onChoose, children }: ChoiceProps) {
  return (
    <label class="choice">
      <input type="radio" name={group} checked={chosen} onChange={onChoose} />
      <b>{title}</b>
      {children}
    </label>
  );
}

/** A form's handler that keeps the browser from loading a page. */
export const submitting =
  (act: () => unknown) =>
  (event: TargetedEvent): void => {
    event.preventDefault();
    act();
  };

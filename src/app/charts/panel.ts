/// <reference lib="dom" />

export interface Panel {
  readonly width: number;
  /** Where there is no global one. */
  readonly document?: Document;
}

export const INKS = ['#8fb8ee', '#e9b84e', '#ff9c92', '#7fd1c0'];
export const GROUND = '#15241f';
export const MUTED = '#b2c4bc';

/** A lab chart brings its own ground, so that it reads on a light page and on a dark one. */
export const PANEL_STYLE = {
  background: GROUND,
  color: '#f6efdd',
  fontFamily: 'Inter, system-ui, sans-serif',
  fontSize: '12px',
};

/** One picture to a screen reader, which is sent to the table beside it. */
export function asPicture(chart: Element, label: string): Element {
  for (const part of chart.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  chart.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  chart.setAttribute('role', 'img');
  chart.setAttribute('aria-label', label);
  return chart;
}

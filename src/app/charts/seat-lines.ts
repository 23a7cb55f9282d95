import { dot, gridY, line, plot, text } from '@observablehq/plot';

interface Figures {
  readonly seats: readonly { readonly name: string; readonly colour: string }[];
  /** At each step from the start, a figure for each seat. */
  readonly steps: readonly (readonly number[])[];
  readonly most: number;
  /** What one step along is called. */
  readonly step: string;
  readonly width: number;
}

const NAME_LENGTH = 9;
const HEIGHT = 220;

const shorten = (name: string) => {
  const letters = Array.from(name);
  return letters.length > NAME_LENGTH ? `${letters.slice(0, NAME_LENGTH - 1).join('')}…` : name;
};

/** A line for each seat, which ends where it reaches 0. Each is named at its end, so colour is never needed. */
export function seatLines({ seats, steps, most, step, width }: Figures): Element {
  // Seats with the same figure would hide each other, so each line is set a little off.
  const apart = (most / HEIGHT) * Math.min(3, 18 / seats.length);
  const lines = seats.map(({ name, colour }, seat) => {
    const out = steps.findIndex((figures) => figures[seat] === 0);
    const lift = apart * (seat - (seats.length - 1) / 2);
    const points = steps
      .slice(0, out < 0 ? undefined : out + 1)
      .map((figures, x) => [x, figures[seat] + lift]);
    return { name: shorten(name), colour, points, end: points[points.length - 1], out: out >= 0 };
  });

  const labelled: { x: number; y: number }[] = [];
  const labels = lines.map(({ name, colour, end: [x, start], out }) => {
    const near = (55 / width) * steps.length;
    let y = out ? 0 : start;
    while (
      labelled.some((other) => Math.abs(other.x - x) < near && Math.abs(other.y - y) < (most * 14) / HEIGHT)
    )
      y += (most * 15) / HEIGHT;
    labelled.push({ x, y });
    return text([[x, y]], {
      text: () => name,
      fill: colour,
      stroke: '#0d1714',
      textAnchor: 'start',
      dx: 7,
      dy: out ? -4 : 0,
      fontWeight: 600,
    });
  });

  const whole = (value: number) => (Number.isInteger(value) ? String(value) : '');
  const chart = plot({
    width,
    height: HEIGHT,
    marginLeft: 28,
    marginRight: 64,
    marginBottom: 36,
    style: { fontFamily: 'inherit', fontSize: '12px' },
    x: {
      label: step,
      labelAnchor: 'center',
      labelArrow: false,
      ticks: Math.min(steps.length - 1, 7),
      tickFormat: whole,
      tickSize: 0,
    },
    y: { label: null, domain: [0, most], ticks: Math.min(most, 8), tickFormat: whole, tickSize: 0, inset: 8 },
    marks: [
      gridY({ ticks: Math.min(most, 8) }),
      ...lines.map(({ points, colour }) => line(points, { stroke: colour, strokeWidth: 2.25 })),
      ...lines.map(({ end, colour }) => dot([end], { fill: colour, r: 3.5 })),
      ...labels,
    ],
  });
  // Whatever holds it names it, and gives its figures as a table.
  chart.setAttribute('aria-hidden', 'true');
  return chart;
}

import { facesOf, leastCount, type View } from '../../../game/engine/index.ts';
import { oddsOf } from '../../../game/odds/index.ts';
import { percentage } from '../../../game/words/index.ts';
import { Dice } from '../parts/die.tsx';

const ROWS = 7;

/** The chance of each bid near the standing one, shaded where it is a legal raise. */
export function Chances({ view }: { view: View }) {
  const { table } = view;
  const { rules, bid, inPlay } = table;
  const faces = facesOf(rules);
  const least = Math.min(...faces.map((face) => leastCount(table, face)), bid?.count ?? 1);
  const most = Math.min(inPlay, Math.max(least + ROWS - 1, (bid?.count ?? 0) + 2, Math.ceil(inPlay / 3) + 1));
  const counts = Array.from({ length: most - least + 1 }, (_, i) => least + i);
  return (
    <table class="chances">
      <caption>
        <h2>Chance of each, %</h2>
      </caption>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">At least</span>
          </th>
          {faces.map((face) => (
            <th scope="col">
              <Dice rules={rules} hand={[face]} />
              <span class="unseen">Face {face}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {counts.map((count) => (
          <tr>
            <th scope="row">{count} ×</th>
            {faces.map((face) => {
              const chance = oddsOf(view, { count, face }).atLeast;
              const look =
                count >= leastCount(table, face)
                  ? 'raise'
                  : bid?.count === count && bid.face === face
                    ? 'stands'
                    : '';
              return (
                <td class={look} style={{ '--chance': chance }}>
                  {percentage(chance)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import { wordsOf, type Played, type Round, type Rules } from '../../../game/engine/index.ts';
import { verdictOf, who, whose, type Voice } from '../../../game/words/index.ts';
import { BidMark, Dice } from '../parts/die.tsx';

export function Moves({ rules, moves, voice }: { rules: Rules; moves: readonly Played[]; voice: Voice }) {
  return (
    <ol class="said">
      {moves.map(({ seat, move, lifted }) => (
        <li>
          <span class="clip muted">{who(voice, seat)}</span>
          <span>
            {move.kind === 'bid' ? (
              <>
                <BidMark rules={rules} bid={move} />
                {move.show && (
                  <>
                    , showing <Dice rules={rules} hand={move.show} />
                  </>
                )}
              </>
            ) : move.kind === 'token' ? (
              <>
                Token on {whose(voice, move.target)} cup: <Dice rules={rules} hand={lifted ?? []} />
              </>
            ) : (
              <b>{wordsOf(rules)[move.kind]}!</b>
            )}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** A reveal, to read again. */
export function PastRound({ round, voice }: { round: Round; voice: Voice }) {
  const { rules } = round.table;
  const { headline, reason, next } = verdictOf(round, voice);
  return (
    <details class="past">
      <summary>
        <span class="muted">Round {round.table.round}:</span> {headline}
      </summary>
      <div class="stack">
        <Moves rules={rules} moves={round.moves} voice={voice} />
        <ul class="said">
          {round.hands.map(
            (hand, seat) =>
              hand.length > 0 && (
                <li>
                  <span class="clip muted">{who(voice, seat)}</span>
                  <Dice rules={rules} hand={hand} />
                </li>
              ),
          )}
        </ul>
        <p class="small">
          {reason} {next}
        </p>
      </div>
    </details>
  );
}

import * as v from 'valibot';
import { mayCallExact, UNSEEN, viewOf, type Rules, type SeatView } from '../../game/engine/index.ts';
import { makeMove, makeSeat, parseRecord, parseSeat } from '../../game/notation/index.ts';
import type { Random } from '../../game/random/index.ts';
import { drawMove, type Bot, type Choice } from '../../strategy/bots/index.ts';
import { must } from './arguments.ts';

// The bot protocol: one JSON request a line, and one JSON reply to each.

const Request = v.pipe(v.string(), v.parseJson(), v.object({ seat: v.string(), record: v.string() }));

export interface Reply {
  readonly move: string;
  readonly policy: Record<string, number>;
}

const makeChoice = (rules: Rules, choice: Choice) => (choice ? makeMove(rules, choice) : 'pass');

/** Throws, saying what is wrong, at a request that it cannot answer. */
export function answer(bot: Bot, line: string, random: Random): Reply {
  const view = readRequest(line);
  const { rules } = view.table;
  const policy = bot(view, random);
  return {
    move: makeChoice(rules, drawMove(policy, random)),
    policy: Object.fromEntries(policy.map(({ move, chance }) => [makeChoice(rules, move), chance])),
  };
}

function readRequest(line: string): SeatView {
  const request = v.safeParse(Request, line);
  if (!request.success) throw new Error('A request is one line of JSON with a "seat" and a "record".');
  const seat = parseSeat(request.output.seat);
  if (seat === null) throw new Error('"seat" is a letter, as in "B".');
  // Before the first move, a record cannot say who opens. It must be the seat that is asked.
  const { game } = must(parseRecord(request.output.record, { opener: seat }), 'record');
  const { table } = game;
  if (table.phase !== 'bidding') throw new Error('The record has no round under way.');
  if (seat !== table.turn && !mayCallExact(table, seat))
    throw new Error(`${makeSeat(seat)} has no move: it is ${makeSeat(table.turn)}’s turn.`);
  if (game.cups[seat].includes(UNSEEN)) throw new Error(`The record must show ${makeSeat(seat)}’s own dice.`);
  return viewOf(game, seat);
}

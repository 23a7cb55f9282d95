import { tableTalk } from '../../../strategy/bots/index.ts';
import { speak } from './talk.ts';
import { useNews, type Visit } from './visit.ts';

/** The bots' table talk. It is given only what everyone can see. */
export function Banter({ visit }: { visit: Visit }) {
  useNews(visit, (news, { table, past, chairs }) => {
    chairs.forEach(({ bot, name }, seat) => {
      const line = bot !== null && news.type === 'moved' && tableTalk({ table, past }, seat, name);
      if (line) speak(seat, line);
    });
  });
  return null;
}

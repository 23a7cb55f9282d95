import { statSync } from 'node:fs';
import { button, DESKTOP, openPhone, playOn } from '../test/support/phone.js';

/** Gzipped bytes of every script, workers' too, from the home page to a turn that bots have led up to. */
export async function scriptToFirstMove(browser, url) {
  for (let seed = 1; ; seed++) {
    const scripts = new Set();
    const before = (page) =>
      page.context().on('request', (request) => scripts.add(/\/(assets\/.*\.js)$/.exec(request.url())?.[1]));
    // A wide screen, since it draws the most.
    const page = await openPhone(browser, url, { viewport: DESKTOP, seed, before, serviceWorkers: 'block' });
    await button(page, 'Play now').click();
    const first = await playOn(page, () => true);
    await page.getByLabel('Type a move').waitFor();
    await page.context().close();
    const files = [...scripts].filter(Boolean);
    if (first === 'turn' && files.some((file) => file.includes('worker')))
      return files.reduce((bytes, file) => bytes + statSync(`dist/web/${file}.gz`).size, 0);
  }
}

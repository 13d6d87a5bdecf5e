// What opening and playing may cost.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { installGpuCounters } from './gpu-counters.mjs';
import { GAMES, PAGE_URL, RELEASED_GAMES, launch, open, watchedPage } from './harness.mjs';

const MAX_PAGE_BYTES = 2_800_000;
const html = readFileSync(new URL(PAGE_URL));
const browser = await launch();
after(() => browser.close());

test('the page is small', () => assert.ok(html.length <= MAX_PAGE_BYTES, `${html.length} bytes`));

test('each game has a loading view of its own before the wasm has arrived', async (t) => {
  const { page } = await watchedPage(t, browser);
  const server = createServer((request, response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).write(html.subarray(0, html.indexOf('<script id="wasm"') + 1000));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  const looks = [];
  for (const query of [...GAMES.map((game) => `game=${game}`), 'beat=5', 'game=chess']) {
    await page.goto(`http://127.0.0.1:${server.address().port}/?${query}`, { waitUntil: 'commit' });
    await page.getByRole('progressbar', { name: 'Loading' }).waitFor();
    looks.push(await page.evaluate(() => ['#loading', '#loading i'].map((part) => getComputedStyle(document.querySelector(part)).background).join()));
  }
  assert.equal(new Set(looks).size, GAMES.length);
  assert.deepEqual(looks.slice(-2), [looks[1], looks[0]]);
});

test('play makes no GPU object, and a still game draws nothing', async (t) => {
  const game = await open(t, browser, 'renderer=webgpu&clock=manual&quality=high&seed=1', { init: installGpuCounters, viewport: { width: 200, height: 200 } });
  for (const id of RELEASED_GAMES) {
    const { made, draws, stillDraws } = await game.page.evaluate(async (value) => {
      const frame = () => new Promise(requestAnimationFrame);
      postMessage({ squishbox: 1, command: 'game', value }, '*');
      while (__toy.getState().game !== value) await frame();
      // Mansion builds its collection the first time that it opens, and never again.
      if (value === 'mansion') {
        __toy.start();
        __toy.press('c');
      }
      await frame();
      await frame();
      Object.assign(gpuCounters, { made: [], draws: 0 });
      __toy.start();
      for (const key of [' ', 'ArrowLeft', 'c', 'ArrowUp', ' ']) {
        __toy.press(key);
        __toy.tick(0.1);
        await frame();
      }
      await frame();
      const { draws } = gpuCounters;
      for (let count = 0; count < 4; count++) await frame();
      return { made: gpuCounters.made, draws, stillDraws: gpuCounters.draws - draws };
    }, id);
    assert.ok(draws > 10, id);
    assert.deepEqual({ id, made, stillDraws }, { id, made: [], stillDraws: 0 });
  }
});

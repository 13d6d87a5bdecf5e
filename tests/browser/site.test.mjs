// The site build: its size on the wire, installing, playing offline and taking an update.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { Game, ROOT, launch, watchedPage } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

const SITE = join(ROOT, 'dist/site');
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm', '.png': 'image/png' };
const MAX_BYTES_BEFORE_PICTURE = 1_500_000;
const RELEASE = new Map(readdirSync(SITE, { recursive: true }).filter((name) => statSync(join(SITE, name)).isFile())
  .map((name) => [name, readFileSync(join(SITE, name))]));

/** A static host, with the site in a folder. With no `files` it is out of reach. */
async function host(t) {
  const state = { files: RELEASE };
  const server = createServer((request, response) => {
    if (!state.files) return request.destroy();
    const name = new URL(request.url, 'http://127.0.0.1').pathname.replace('/games/', '') || 'index.html';
    response.writeHead(state.files.has(name) ? 200 : 404, { 'content-type': TYPES[extname(name)] ?? 'text/plain' }).end(state.files.get(name));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  return Object.assign(state, { address: `http://127.0.0.1:${server.address().port}/games/` });
}

/** The same site with another name for its wasm, as a new build has. */
function nextRelease() {
  const renamed = (text) => text.replaceAll('squishbox-game-', 'squishbox-game-next').replace('"version":"', '"version":"next');
  return new Map([...RELEASE].map(([name, bytes]) => [renamed(name), /\.html$|worker/.test(name) ? renamed(String(bytes)) : bytes]));
}

test('the site streams, installs, plays offline, and takes an update with its game whole', async (t) => {
  const site = await host(t);
  const { page } = await watchedPage(t, browser, { allow: /\/games\//, init: () => {
    window.heard = [];
    StorageManager.prototype.persist = async () => heard.push('persist');
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...values) => heard.push('streamed') && instantiateStreaming(...values);
  } });
  const start = async () => {
    await page.goto(`${site.address}?test=1&game=2048&clock=manual&quality=low`);
    return Game.inside(page, page);
  };
  const keeps = async (mark) => {
    const isKept = async (mark) => (await navigator.serviceWorker.ready) && (await caches.keys()).map((name) => name.includes(mark)).join() === 'true';
    while (!await page.evaluate(isKept, mark)) await page.waitForTimeout(50);
  };
  const fetched = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name.split('/games/')[1]));

  let game = await start();
  const names = ['index.html', ...await fetched()].filter(Boolean);
  assert.deepEqual(names.filter((name) => name.startsWith('assets/')).map(extname).filter((type) => type !== '.png').sort(), ['.js', '.wasm']);
  const packed = await Promise.all(names.map((name) => promisify(brotliCompress)(RELEASE.get(name))));
  const bytes = Buffer.concat(packed).length;
  t.diagnostic(`${bytes} bytes with Brotli before the first picture`);
  assert.ok(bytes < MAX_BYTES_BEFORE_PICTURE);
  for (const key of ['Enter', 'a', 's']) await page.keyboard.press(key);
  await game.call('tick', 1);
  const { hash, moves } = await game.state();
  assert.deepEqual([moves > 0, await page.evaluate(() => heard)], [true, ['streamed', 'persist']]);
  await keeps('squishbox');
  const { installabilityErrors } = await (await page.context().newCDPSession(page)).send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);

  for (const [files, isNext] of [[null, false], [nextRelease(), true], [null, true]]) {
    site.files = files;
    game = await start();
    assert.deepEqual([(await game.state()).hash, (await fetched()).some((name) => name?.includes('next'))], [hash, isNext]);
    if (files) await page.evaluate(async () => void await (await navigator.serviceWorker.ready).update());
    await keeps(isNext ? 'next' : 'squishbox');
  }
});

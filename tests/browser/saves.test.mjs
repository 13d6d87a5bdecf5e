// Long games, full storage and two windows, on the browser's real storage.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Game, ROOT, fillStorage, launch, serve, watchedPage } from './harness.mjs';
import { inspect } from './screens.mjs';

const browser = await launch();
after(() => browser.close());

const RELEASED = JSON.parse(readFileSync(join(ROOT, 'tests/saves/stored-keys-1.json')));

async function site(t, options) {
  const [address, { page }] = [await serve(t), await watchedPage(t, browser, { allow: /(embed|squishbox)\.js/, ...options })];
  await page.goto(`${address}/docs/embed.js`);
  const open = async (query, tab = page) => {
    await tab.goto(`${address}/dist/index.html?test=1&clock=manual&quality=low&${query}`);
    return Game.inside(tab, tab);
  };
  const store = (keys) => page.evaluate((keys) => Object.entries(keys).forEach(([key, text]) => localStorage.setItem(`squishbox.${key}`, text)), keys);
  return { address, page, open, store };
}

for (const hasDatabase of [true, false]) {
  test(`${hasDatabase ? 'with' : 'without'} IndexedDB, a long game from the first release shrinks and goes on`, async (t) => {
    const refuse = () => { IDBFactory.prototype.open = () => { throw new DOMException('No', 'SecurityError'); }; };
    const { page, open, store } = await site(t, { init: hasDatabase ? undefined : refuse });
    await store(RELEASED.keys);
    let game = await open('game=cars');
    assert.deepEqual([(await game.state()).hash, await game.call('getReplay')], [RELEASED.hashes.cars, RELEASED.keys['cars.game']]);
    await page.evaluate(() => { __toy.start(); for (let press = 0; press < 200; press++) __toy.press(' '); });
    const [{ hash }, whole] = [await game.state(), await game.call('getReplay')];
    assert.ok(await page.evaluate(() => localStorage['squishbox.cars.game'].length < 3000));
    if (hasDatabase) {
      // A read waits for the writes before it.
      await page.evaluate(() => new Promise((resolve) => {
        indexedDB.open('squishbox').onsuccess = ({ target }) => { target.result.transaction('history').objectStore('history').count().onsuccess = () => resolve(); };
      }));
    }

    game = await open('game=cars');
    assert.deepEqual([(await game.state()).hash, (await game.state()).saving], [hash, 'stored']);
    if (hasDatabase) await page.waitForFunction((whole) => __toy.getReplay() === whole, whole, { timeout: 20_000 });
    else assert.equal(JSON.parse(await game.call('getReplay')).actions.length, 72);
  });
}

test('full storage is shown with an Export button, until there is room again', async (t) => {
  const { page, open } = await site(t, { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });
  const game = await open('game=2048&seed=1');
  await page.evaluate(fillStorage);
  await game.call('start');
  await game.call('press', 'a');
  assert.deepEqual([(await game.state()).saving, await page.getByRole('alert').textContent()], ['failed', 'Games not being saved']);
  assert.deepEqual((await page.evaluate(inspect)).problems, []);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Export' }).click()]);
  assert.equal(JSON.parse(readFileSync(await download.path())).games['2048'].actions.length, 1);

  await page.evaluate(() => localStorage.removeItem('filler0'));
  await page.getByRole('alert').waitFor({ state: 'detached' });
  const { hash } = await game.state();
  assert.equal((await (await open('game=2048')).state()).hash, hash);
});

test('an idle Mansion takes up what a second window has played', async (t) => {
  const { page, open, store } = await site(t);
  await store({ 'mansion.edit.spawnLevel': '6' });
  const buy = (game) => game.page.evaluate(() => { __toy.start(); __toy.press('b'); __toy.tick(1); });
  const idle = await open('game=mansion');
  await buy(idle);
  const second = await open('game=mansion', await page.context().newPage());
  await buy(second);
  await page.waitForFunction(() => __toy.getState().board.length === 2, null, { polling: 20 });
  await second.page.close();
  await idle.call('tick', 5);
  assert.equal((await (await open('game=mansion')).state()).board.length, 2);
});

test('two windows of the sample host keep both best scores, and it reopens on the last game', async (t) => {
  const { address, page } = await site(t);
  const send = (host, ...words) => host.evaluate(`game.send(...${JSON.stringify(words)})`);
  const openHost = async (host) => {
    await host.goto(`${address}/docs/embed.html`);
    await host.locator('output').filter({ hasText: 'Ready' }).waitFor();
    return host;
  };
  const play = async (host, keys) => {
    await send(host, 'start');
    for (let turn = 0; (await send(host, 'getState')).score === 0; turn++) await send(host, 'keydown', keys[turn % keys.length]);
    await send(host, 'pause');
  };
  const [first, second] = [await openHost(page), await openHost(await page.context().newPage())];
  await play(first, [' ']);
  await second.getByRole('button', { name: '2048', exact: true }).click();
  await play(second, ['a', 's', 'd']);
  await second.waitForFunction(() => ['jelly.best', '2048.best.classic'].every((key) => JSON.parse(localStorage['squishbox-save']).numbers[key] > 0), null, { polling: 20, timeout: 20_000 });
  const { best } = await send(second, 'getState');
  await second.close();
  await openHost(first);
  const state = await send(first, 'getState');
  assert.deepEqual([state.game, state.best], ['2048', best]);
});

test('the sample host sets a damaged save aside, and says so when it has no room', async (t) => {
  const { address, page } = await site(t);
  await page.evaluate(() => localStorage.setItem('squishbox-save', '{"squishboxSave":1,"num'));
  await page.goto(`${address}/docs/embed.html`);
  await page.getByRole('alert').filter({ hasText: 'cut off' }).waitFor();
  assert.equal(await page.evaluate(() => localStorage['squishbox-save.damaged']), '{"squishboxSave":1,"num');
  await page.evaluate(fillStorage);
  await page.evaluate('game.send("game", "2048"); game.send("start"); for (const key of "asdw") game.send("keydown", key);');
  await page.getByRole('alert').filter({ hasText: 'no room' }).waitFor();
  const { card, moves } = await page.evaluate('game.send("getState")');
  assert.ok(card === null && moves > 0);
});

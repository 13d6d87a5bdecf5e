// Lost progress, black screens and dead sound: each fault is made to happen, and the game goes on.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { BACKENDS, Game, RELEASED_GAMES, difference, fillStorage, launch, open, serve, watchedPage } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

const SMALL = { viewport: { width: 360, height: 400 }, reducedMotion: 'reduce' };
/** Lets the hook be used with no frame drawn, where a test has no use for pictures. */
const stopDrawing = (page) => page.evaluate(() => { window.requestAnimationFrame = () => 0; });
const switchTo = async (page, value) => {
  await page.evaluate((value) => postMessage({ squishbox: 1, command: 'game', value }, '*'), value);
  await page.waitForFunction((value) => __toy.getState().game === value, value, { polling: 20 });
};
const playALittle = (page) => page.evaluate(() => {
  __toy.start();
  for (const key of ['ArrowLeft', ' ', 'ArrowDown', ' ', 'ArrowRight', 'ArrowDown', 'ArrowLeft', ' ']) { __toy.tick(0.2); __toy.press(key); }
  return __toy.getState().hash;
});

async function tab(context, address, query = '') {
  const page = await context.newPage();
  await page.goto(`${address}/dist/index.html?test=1&clock=manual&seed=1&game=2048${query}`);
  const game = await Game.inside(page, page);
  await stopDrawing(page);
  return game;
}

test('every game survives a killed tab, and a damaged or newer save spoils no other', async (t) => {
  const [address, { page: blank }] = [await serve(t), await watchedPage(t, browser, SMALL)];
  const { page } = await tab(blank.context(), address);
  const hashes = {};
  for (const name of RELEASED_GAMES) {
    await switchTo(page, name);
    hashes[name] = await playALittle(page);
  }
  await blank.goto(`${address}/docs/embed.js`);
  await blank.waitForFunction(() => JSON.parse(localStorage['squishbox.mansion.game'] ?? '{}').actions?.length === 3);
  const crashed = page.waitForEvent('crash');
  (await page.context().newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;

  const next = await tab(blank.context(), address);
  for (const name of RELEASED_GAMES) {
    await switchTo(next.page, name);
    assert.deepEqual([(await next.state()).hash, (await next.state()).running], [hashes[name], false], name);
  }

  const newer = '{"squishboxReplay":3}';
  await next.page.evaluate((newer) => { Object.assign(localStorage, { 'squishbox.2048.game': '{"squishboxRe', 'squishbox.jelly.game': newer }); }, newer);
  await next.page.reload();
  await Game.inside(next.page, next.page);
  await stopDrawing(next.page);
  assert.equal((await next.state()).hash, hashes.mansion);
  for (const [name, heading] of [['2048', /damaged/], ['jelly', /newer/]]) {
    await switchTo(next.page, name);
    assert.match(await next.text('#card-notice h1'), heading);
    await playALittle(next.page);
  }
  assert.deepEqual(await next.page.evaluate(() => [localStorage['squishbox.2048.game.damaged'], localStorage['squishbox.jelly.game']]), ['{"squishboxRe', newer]);
});

test('a second tab lowers no best, full storage plays on, and a save goes out and in as a file', async (t) => {
  const [address, { page: blank }] = [await serve(t), await watchedPage(t, browser, SMALL)];
  const [first, second] = [await tab(blank.context(), address), await tab(blank.context(), address)];
  for (let round = 0; round < 5; round++) await playALittle(first.page);
  const { best } = await first.state();
  await second.page.waitForFunction((best) => __toy.getState().best === best, best, { polling: 20 });
  await second.page.evaluate(() => { __toy.start(); __toy.press('n'); __toy.press('n'); });
  await playALittle(second.page);
  assert.ok((await second.state()).score < best);
  assert.equal(await second.page.evaluate(() => localStorage['squishbox.2048.best.classic']), String(best));

  await first.page.evaluate(fillStorage);
  const hash = await playALittle(first.page);
  const click = (game, id) => game.page.locator(`[data-click="${id}"]`).last().dispatchEvent('click');
  for (const id of ['menu', 'games']) await click(first, id);
  const [download] = await Promise.all([first.page.waitForEvent('download'), click(first, 'export')]);

  await second.page.locator('#chooser').setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer: readFileSync(await download.path()) });
  await click(second, 'import');
  assert.equal((await second.state()).hash, hash);
});

/** Runs in the page first: lets a test take the GPU away. */
function keepDevices() {
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (...options) {
    return window.device = await requestDevice.apply(this, options);
  };
  window.loseGpu = () => {
    const canvas = window.lostCanvas = document.querySelector('canvas');
    if (__toy.getState().renderer === 'webgpu') window.device.destroy();
    else canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
  };
}

test('a lost device is replaced, one that keeps failing gives way to WebGL2, and a lost context is replaced', async (t) => {
  const game = await open(t, browser, 'game=2048&clock=manual&quality=high', { ...SMALL, draws: true, init: keepDevices, allow: /CONTEXT_LOST_WEBGL|destroyed/ });
  const hash = await playALittle(game.page);
  await game.call('tick', 3);
  const before = await game.picture();
  const renderers = [];
  for (let loss = 0; loss < 4; loss++) {
    const { frames } = await game.state();
    await game.page.evaluate(() => window.loseGpu());
    await game.page.waitForFunction((frames) => document.querySelector('canvas') !== window.lostCanvas && __toy.getState().frames > frames, frames);
    assert.ok(difference(before, await game.picture()) < 1, `after loss ${loss}`);
    renderers.push((await game.state()).renderer);
  }
  assert.deepEqual([renderers, (await game.state()).hash, (await game.state()).running], [['webgpu', 'webgpu', 'webgl2', 'webgl2'], hash, true]);
});

test('an adapter that refuses a device gives way to WebGL2', async (t) => {
  const init = () => { GPUAdapter.prototype.requestDevice = () => Promise.reject(new DOMException('no', 'OperationError')); };
  const game = await open(t, browser, 'clock=manual', { ...SMALL, init, draws: true });
  await game.startWith(['ZZZZ......'], 'T');
  assert.deepEqual([(await game.state()).renderer, await game.colourOfCell(await game.picture(), 1, 19)], ['webgl2', 'red']);
});

for (const renderer of BACKENDS) {
  test(`${renderer}: a canvas of no size, or past the texture limit, is drawn`, async (t) => {
    const game = await open(t, browser, `game=2048&clock=manual&quality=high&renderer=${renderer}`, { ...SMALL, draws: true });
    const before = await game.picture();
    const sizeAt = async (style) => {
      await game.page.locator('canvas').evaluate((canvas, style) => { canvas.style = style; }, style);
      await game.frames(3);
      return game.page.locator('canvas').evaluate(({ width, height }) => [width, height]);
    };
    assert.deepEqual(await sizeAt('width: 0; height: 0'), [1, 1]);
    const [width, height] = await sizeAt('width: 80000px; height: 80px');
    assert.ok(width >= 2048 && width <= 16384 && Math.abs(height - width / 1000) <= 1, `${width}x${height}`);
    await sizeAt('');
    assert.equal(difference(before, await game.picture()), 0);
  });
}

test('a panic shows a card and tells the host, and the game is there after a reload', async (t) => {
  const game = await open(t, browser, 'game=2048&clock=manual', { ...SMALL, allow: /index.html has this id|unreachable/ });
  const hash = await playALittle(game.page);
  const heard = await game.page.evaluate(() => new Promise((resolve) => {
    addEventListener('message', ({ data }) => resolve(data));
    // The page counts on this element being there.
    document.getElementById('chooser').remove();
    dispatchEvent(new Event('change'));
  }));
  assert.deepEqual([heard.event, await game.text('#fault h1')], ['error', 'Oops, something popped']);
  await Promise.all([game.page.waitForEvent('load'), game.page.getByRole('button', { name: 'Carry on' }).click()]);
  await Game.inside(game.page, game.page);
  assert.equal((await game.state()).hash, hash);
});

test('suspended or interrupted audio comes back at the next gesture', async (t) => {
  const init = () => {
    window.AudioContext = class extends AudioContext {
      constructor() { super(); window.audio = this; }
      get state() { return super.state === 'suspended' ? window.stoppedAs : super.state; }
    };
  };
  const { page } = await open(t, browser, 'clock=manual&quality=low', { ...SMALL, init });
  await page.keyboard.press('q');
  for (const stoppedAs of ['suspended', 'interrupted']) {
    await page.waitForFunction(() => window.audio.state === 'running');
    assert.equal(await page.evaluate(async (stoppedAs) => { window.stoppedAs = stoppedAs; await window.audio.suspend(); return window.audio.state; }, stoppedAs), stoppedAs);
    await page.keyboard.press('q');
  }
  await page.waitForFunction(() => window.audio.state === 'running');
});

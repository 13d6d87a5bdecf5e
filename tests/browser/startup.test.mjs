// Back ends, URL parameters, the demo and the hook's errors.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { BACKENDS, Game, PAGE_URL, WEBGL_FLAGS, difference, launch, open, watchedPage } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

async function otherBrowser(t, flags, body) {
  const other = await launch(flags);
  try {
    await body(other);
  } finally {
    t.after(() => other.close());
  }
}

test('with no WebGPU adapter, it falls back to WebGL2 by itself', (t) => otherBrowser(t, WEBGL_FLAGS, async (other) => {
  const game = await open(t, other, 'clock=manual', { draws: true, isShared: false, allow: /No available adapters|WebGPU is experimental|Failed to create WebGPU/ });
  await game.startWith(['ZZZZ......'], 'T');
  assert.equal((await game.state()).renderer, 'webgl2');
  assert.equal(await game.colourOfCell(await game.picture(), 1, 19), 'red');
}));

test('with neither back end, a card says so', async (t) => {
  const { page } = await watchedPage(t, browser, { init: () => {
    delete Navigator.prototype.gpu;
    HTMLCanvasElement.prototype.getContext = () => null;
  } });
  await page.goto(PAGE_URL);
  assert.match(await page.getByRole('alert').textContent(), /needs WebGPU or WebGL2/);
  assert.equal(await page.locator('#loading').count(), 0);
});

test('there is no hook without test=1', async (t) => {
  const { page } = await watchedPage(t, browser);
  await page.goto(PAGE_URL);
  await Game.inside(page, page);
  assert.deepEqual([await page.evaluate(() => typeof __toy), await page.title()], ['undefined', 'Jelly Tetris']);
});

test('bad parameters warn once each, and bad hook arguments throw', async (t) => {
  const game = await open(t, browser, 'clock=manual&seed=abc&quality=<b>&renderer=vulkan');
  assert.deepEqual(game.problems.splice(0).map((warning) => warning.match(/ignored (\w+)/)[1]), ['seed', 'quality', 'renderer']);
  await game.call('start');
  const { hash } = await game.state();
  const errors = await game.page.evaluate(() => [() => __toy.tick(NaN), () => __toy.press(), () => __toy.poke(1n, 2), () => __toy.setBoard({})]
    .map((call) => { try { return call(); } catch (error) { return error instanceof Error && error.message.split(' must')[0]; } }));
  assert.deepEqual(errors, ['tick: seconds', 'press: key', 'poke: col', 'setBoard: board']);
  assert.equal((await game.state()).hash, hash);
});

for (const renderer of BACKENDS) {
  test(`${renderer}: the demo loops cleanly, with no interface and no sound`, async (t) => {
    const init = () => { window.AudioContext = class { constructor() { console.error('the demo made an AudioContext'); } }; };
    const game = await open(t, browser, `renderer=${renderer}&demo=1&clock=manual`, { init, draws: true });
    await game.page.mouse.click(200, 200);
    await game.page.keyboard.press('Space');
    assert.equal(await game.page.locator('#interface *').count(), 0);
    assert.equal(await game.page.evaluate(() => getComputedStyle(document.querySelector('canvas')).cursor), 'none');

    const start = await game.picture();
    await game.call('tick', 1.9);
    const pop = await game.picture();
    await game.call('tick', 2.099);
    assert.ok(difference(start, pop) > 2);
    assert.equal(difference(start, await game.picture()), 0);

    const frozen = await open(t, browser, `renderer=${renderer}&demo=1&t=5.9`, { init, draws: true });
    assert.equal(difference(pop, await frozen.picture()), 0);
  });
}

test('the demo plays by itself, and keeps real time when frames are few', async (t) => {
  const game = await open(t, browser, 'demo=1', { viewport: { width: 240, height: 240 } });
  await game.page.waitForFunction(() => __toy.getState().board[19] === '.TTT.SS...');
  await game.page.waitForFunction(() => __toy.getState().board[19] === 'IOOSSIIII.');
  assert.equal((await game.state()).quality, 'high');

  const offsetsMs = await game.page.evaluate(async () => {
    const offsets = [];
    for (const stallMs of [0, 30, 1300, 0]) {
      for (const began = performance.now(); performance.now() < began + stallMs;);
      const frameMs = await new Promise(requestAnimationFrame);
      offsets.push(Math.round(frameMs - 1000 * __toy.getState().time));
    }
    return offsets;
  });
  assert.ok(offsetsMs.every((offset) => (offset - offsetsMs[0] + 1) % 4000 <= 2), `${offsetsMs}`);
});

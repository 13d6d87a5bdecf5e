// What the merge games have round their boards, by the browser's real input.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { POINTERS } from './gestures.mjs';
import { PHONE, difference, launch, open } from './harness.mjs';
import { SCREENS, show } from './screens.mjs';

const browser = await launch();
after(() => browser.close());

const [{ Pointer: Mouse }, { Pointer: Finger }] = POINTERS;

async function tileStepPx(game) {
  await game.call('tick', 2);
  const [first, second] = [await game.call('cellCenter', 0, 0), await game.call('cellCenter', 1, 0)];
  return second.x - first.x;
}

test('a finger follows the hand, which takes no input and is gone after a reload, and then pinches the site', async (t) => {
  const game = await open(t, browser, 'game=mansion&clock=manual&quality=low', { ...PHONE, isShared: false });
  const [{ page }, finger] = [game, new Finger(game)];
  await game.call('start');
  for (let step = 0; (await game.state()).rows === 3; step++) {
    assert.ok(step < 12);
    await game.call('tick', 1);
    const [from, to] = (await game.state()).board.filter(({ level }) => level === 1).map(({ col, row }) => [col, row]);
    const pointedAt = await page.evaluate(() => document.querySelector('.hand')?.parentElement.dataset);
    if (step < 3) assert.deepEqual(pointedAt, step < 2 ? { hold: 'buy' } : {});
    if (pointedAt?.click) await finger.tap(page.locator('.hand'));
    else if (to) await finger.drag(from, to);
    else await page.keyboard.press('b');
  }
  await page.reload();
  await page.waitForSelector('html[data-ready="1"]');
  assert.equal(await page.locator('.hand').count(), 0);

  const before = await tileStepPx(game);
  const fingers = (gapPx) => [-1, 1].map((side, id) => ({ id, x: 180 + side * gapPx, y: 300 }));
  await finger.touch('touchStart', ...fingers(30));
  await finger.touch('touchMove', ...fingers(60));
  await finger.up();
  assert.equal((await tileStepPx(game) / before).toFixed(1), '2.0');
});

test('the wheel zooms, keys reach the last achievement, and the estate is saved as a picture', async (t) => {
  const game = await open(t, browser, 'game=mansion&clock=manual&quality=low&renderer=webgl2', { draws: true, isShared: false, reducedMotion: 'reduce' });
  const { page } = game;
  await game.call('start');
  const before = await tileStepPx(game);
  await page.mouse.move(240, 280);
  await page.mouse.wheel(0, -420);
  await game.frames();
  assert.equal((await tileStepPx(game) / before).toFixed(1), '2.0');

  for (const key of ['z', 'z', 't', 'ArrowDown']) await page.keyboard.press(key);
  await page.waitForFunction(() => document.querySelector('.list').scrollTop > 0);
  await page.keyboard.press('Shift+Tab');
  const last = page.getByRole('group').last();
  assert.ok(await last.evaluate((row) => row === document.activeElement && row.getBoundingClientRect().bottom <= innerHeight));
  assert.equal(await page.getByRole('group').count(), 20);

  await show(game, [['setMoney', 9000], ...SCREENS['game=mansion'].win]);
  const [download] = await Promise.all([page.waitForEvent('download'), game.choose('Save picture')]);
  const picture = PNG.sync.read(readFileSync(await download.path()));
  assert.deepEqual([download.suggestedFilename(), picture.width, picture.height], ['merge-mansion.png', 1600, 1200]);
  const isRoof = (_, index) => index % 4 === 0 && picture.data[index] > 150 && picture.data[index + 1] < 70;
  assert.ok(picture.data.filter(isRoof).length > 20_000, 'the red roofs fill a good part of it');
});

test('a car in the collection turns under the mouse', async (t) => {
  const game = await open(t, browser, 'game=cars&clock=manual&quality=low', { draws: true, viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' });
  await show(game, [['start'], ['setBoard', [[9, 0, 0], [0, 0, 0], [0, 0, 0]]], ['press', 'c'], ['press', 'Enter']]);
  const before = await game.picture();
  await new Mouse(game).drag({ x: 100, y: 180 }, { x: 200, y: 180 });
  await game.call('tick', 3);
  assert.equal(await game.text('main h1'), '2012 Luxury Sedan');
  assert.ok(difference(before, await game.picture()) > 2);
});

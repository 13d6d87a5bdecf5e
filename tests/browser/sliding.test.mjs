// Clay Merge and Classic 2048, and the way between games.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { BACKENDS, Game, PHONE, launch, open, openSandboxed, pixel, serve, watchedPage } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

const EMPTY = [0, 0, 0, 0];
const LAST_MOVE = [[256, 256, 8, 16], [16, 32, 64, 128], [8, 16, 32, 64], [16, 32, 64, 128]];

/** Drags left, and returns how many moves had been made before the button came up. */
async function swipeLeft(game) {
  const { x, y } = await game.call('cellCenter', 2, 2);
  await game.forgetLastClick();
  await game.page.mouse.move(x, y);
  await game.page.mouse.down();
  await game.page.mouse.move(x - 60, y + 8, { steps: 3 });
  await game.frame.waitForFunction(() => __toy.getState().moves > 0);
  const { moves } = await game.state();
  await game.page.mouse.up();
  await game.call('tick', 1);
  return moves;
}

/** How many pixels of a picture are near a colour. */
function count(picture, colour, within = 22) {
  let found = 0;
  for (let index = 0; index < picture.data.length; index += 4) {
    if (colour.every((channel, offset) => Math.abs(picture.data[index + offset] - channel) <= within)) found++;
  }
  return found;
}

const SKY = [0x59, 0xb7, 0xe8];
const GOLD = [0xf4, 0xb7, 0x3a];

/** Swipes, undoes, wins, and then loses with a 512. */
async function playToTheEnd(game) {
  await game.choose('Start');
  await game.call('setBoard', [[0, 1024, 0, 1024], EMPTY, EMPTY, EMPTY]);
  assert.equal(await swipeLeft(game), 1, 'a swipe fires before it ends');
  assert.ok(await game.isVisible('#card-win'));
  await game.choose('Keep squishing');
  assert.ok(count(await game.picture(), GOLD) > 300);

  await game.frame.getByRole('button', { name: 'Undo 3 left' }).click();
  await game.call('tick', 1);
  const state = await game.state();
  assert.deepEqual([state.board[0], state.score, state.best, state.undos], [[0, 1024, 0, 1024], 0, 2048, 2]);
  assert.equal(count(await game.picture(), GOLD, 8) < 30, true);

  await game.call('setBoard', LAST_MOVE);
  await swipeLeft(game);
  const results = await Promise.all(['rank', 'score', 'tile', 'moves'].map((id) => game.text(`#result-${id}`)));
  assert.deepEqual(results, ['Mound', '512', '512', '1']);
}

async function playAgain(game) {
  await game.choose('Play again');
  await game.call('tick', 1);
  const state = await game.state();
  assert.deepEqual([state.running, state.score, state.undos, state.board.flat().filter(Boolean).length], [true, 0, 3, 2]);
  assert.ok(count(await game.picture(), SKY, 12) < 30);
}

test('webgpu: Clay swipes, undoes, wins, loses, shares and plays again', async (t) => {
  const address = await serve(t);
  const { page } = await watchedPage(t, browser, { permissions: ['clipboard-read', 'clipboard-write'], draws: true });
  await page.goto(`${address}/dist/index.html?test=1&game=clay&seed=1&clock=manual&quality=low&renderer=webgpu`);
  const game = await Game.inside(page, page);
  await playToTheEnd(game);

  await game.choose('Copy result');
  await page.getByRole('button', { name: 'Copied!' }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()),
    `Clay Merge: made a 512 Mound, 512 pts in 1 move. Can you out-squish me? ${address}/dist/index.html?beat=512`);

  for (const [button, width, height] of [['Save image', 1080, 1350], ['Wide', 1200, 630]]) {
    const [download] = await Promise.all([page.waitForEvent('download'), game.choose(button)]);
    const picture = PNG.sync.read(readFileSync(await download.path()));
    assert.deepEqual([picture.width, picture.height], [width, height]);
    assert.ok(count(picture, SKY) > 1000, 'the 512 is in it');
    assert.ok(count(picture, [0xf2, 0xec, 0xe0], 12) > 20_000, 'and the placard');
  }
  await game.choose('Back');
  await playAgain(game);
});

test('webgl2: in a sandbox, Clay shows what it cannot save or copy', async (t) => {
  const game = await openSandboxed(t, browser, 'game=clay&seed=1&clock=manual&quality=low&renderer=webgl2', { draws: true });
  await playToTheEnd(game);
  await game.choose('Copy result');
  const selected = await game.frame.locator('textarea').evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  assert.match(selected, /^Clay Merge: made a 512 Mound.*beat=512$/);
  await game.choose('Back');

  await game.choose('Save image');
  const url = await game.frame.locator('.share-image').getAttribute('src');
  assert.ok(count(PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')), SKY) > 1000);
  assert.match(await game.text('#card-picture p'), /right-click/);
  await game.choose('Back');
  await playAgain(game);
});

for (const renderer of BACKENDS) {
  test(`${renderer}: 2048 plays by keys through a win to the end, and never scrolls`, async (t) => {
    const game = await open(t, browser, `game=2048&seed=1&clock=manual&renderer=${renderer}`, { draws: true });
    const press = async (key) => { await game.page.keyboard.press(key); await game.call('tick', 1); };
    await press('ArrowDown');
    assert.deepEqual([(await game.state()).running, (await game.state()).moves], [true, 0]);
    await game.call('setBoard', [[2, 2, 0, 0], [1024, 0, 0, 1024], EMPTY, EMPTY]);
    await press('ArrowLeft');
    assert.equal(await game.text('#card-win h1'), 'You win!');
    await game.choose('Keep going');
    await press('z');
    assert.deepEqual([await game.text('#stat-score'), (await game.state()).moves], ['2,052', 1]);
    assert.ok(count(await game.picture(), [0xf8, 0xc8, 0x40], 30) > 500);

    await game.call('setBoard', LAST_MOVE);
    await swipeLeft(game);
    assert.equal(await game.text('#card-gameover h1'), 'Game over');
    await game.choose('New Game');
    assert.equal((await game.state()).score, 0);
    assert.equal(await game.page.evaluate(() => window.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown', cancelable: true }))), false);
  });

  test(`${renderer}: every game leads to the others with no reload`, async (t) => {
    const game = await open(t, browser, `clock=manual&quality=high&renderer=${renderer}`, { draws: true });
    await game.page.evaluate(() => { window.stayed = true; });
    const corner = async () => pixel(await game.picture(), 6, 240);
    const slate = await corner();
    await game.choose('Clay Merge');
    assert.deepEqual([(await game.state()).game, await game.page.title()], ['clay', 'Clay Merge']);
    assert.ok((await corner())[1] > 140, 'the table is sage');
    await game.choose('Start');
    await game.page.keyboard.press('Escape');
    await game.choose('Games');
    await game.choose('Classic 2048');
    assert.ok(Math.max(...await corner()) < 50, 'the floor is dark');
    await game.choose('Jelly Tetris');
    assert.deepEqual([await corner(), await game.page.evaluate(() => window.stayed)], [slate, true]);
  });
}

test('a challenge link opens the daily with its badge, and a junk or huge one shows none', async (t) => {
  const game = await open(t, browser, 'mode=daily&beat=6420&clock=manual');
  assert.deepEqual([(await game.state()).game, (await game.state()).mode], ['clay', 'daily']);
  await game.call('start');
  assert.equal(await game.text('[data-stat="beat"]'), 'Beat6,420');

  for (const junk of ['<img id=injected src=x>', '9'.repeat(40)]) {
    const other = await open(t, browser, `beat=${encodeURIComponent(junk)}&clock=manual`);
    assert.equal(other.problems.splice(0).length, 1);
    assert.deepEqual([(await other.state()).game, await other.page.locator('[data-stat="beat"], #injected').count()], ['clay', 0]);
  }
});

test('on a phone, a touch swipes, a swipe presses no button, and the best score is kept', async (t) => {
  const game = await open(t, browser, 'game=clay&seed=1&clock=manual&quality=low', PHONE);
  const session = await game.page.context().newCDPSession(game.page);
  const swipe = async ({ x, y }, dx, dy) => {
    for (const [type, share] of [['Start', 0], ['Move', 0.5], ['Move', 1]]) {
      await session.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints: [{ x: x + dx * share, y: y + dy * share }] });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await game.call('tick', 0.3);
  };
  await game.call('start');
  const centre = await game.call('cellCenter', 1, 3);
  const button = await game.page.getByRole('button', { name: 'Menu' }).boundingBox();
  await swipe({ x: button.x + 20, y: centre.y }, 0, button.y + 20 - centre.y);
  for (const [dx, dy] of [[-70, 0], [0, 70], [70, 0], [0, -70], [-70, 0], [0, 70]]) await swipe(centre, dx, dy);
  const { score, running } = await game.state();
  assert.ok(score > 0 && running);

  await game.page.reload();
  await Game.inside(game.page, game.page);
  assert.equal(await game.text('#stat-best'), String(score));
});

test('a tap straight after a quick swipe is not lost', async (t) => {
  const game = await open(t, browser, 'game=clay&seed=1&clock=manual&quality=low', PHONE);
  const session = await game.page.context().newCDPSession(game.page);
  let timestamp = Date.now() / 1000;
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints, timestamp: timestamp += 0.012 });
  await game.call('start');
  await game.call('setBoard', [[0, 0, 0, 2], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]);
  const [{ x, y }, undo] = [await game.call('cellCenter', 3, 1), await game.page.getByRole('button', { name: 'Undo' }).boundingBox()];
  await touch('Start', { x, y });
  await Promise.all([
    ...[40, 90, 150, 220].map((dx) => touch('Move', { x: x - dx, y })), touch('End'),
    touch('Start', { x: undo.x + undo.width / 2, y: undo.y + undo.height / 2 }), touch('End'),
  ]);
  await game.page.waitForFunction(() => __toy.getState().undos === 2);
});

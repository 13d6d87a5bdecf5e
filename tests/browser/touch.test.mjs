// Real touches on a 360x740 phone.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { BLOCK, PHONE, launch, open } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

/** Touches carry their own times, so that a slow machine cannot turn a tap into a long press. */
async function phone(t) {
  const game = await open(t, browser, 'seed=1&clock=manual&quality=low', PHONE);
  const session = await game.page.context().newCDPSession(game.page);
  let timestamp = Date.now() / 1000;
  game.touch = (type, points, afterMs = 20) => {
    timestamp += afterMs / 1000;
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    return session.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints, timestamp });
  };
  game.tap = async (point) => {
    await game.touch('Start', [point], 500);
    await game.touch('End', []);
  };
  game.drag = async (from, to, milliseconds, end = 'End') => {
    const [a, b] = [await game.call('cellCenter', ...from), await game.call('cellCenter', ...to)];
    await game.touch('Start', [a], 500);
    for (const share of [0.27, 0.54, 0.81, 1.08]) {
      await game.touch('Move', [{ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }], milliseconds / 4);
    }
    await game.touch(end, [], 5);
  };
  game.button = async (name) => {
    // A card springs in, and its buttons are not yet where a finger would find them.
    await game.page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    const box = await game.page.getByRole('button', { name, exact: true }).boundingBox();
    assert.ok(box.width >= 44 && box.height >= 44, `${name} is too small`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  return game;
}

test('tap, drag, pull and flick play a piece', async (t) => {
  const game = await phone(t);
  await game.tap(await game.call('cellCenter', 4, 4));
  let state = await game.state();
  assert.deepEqual([state.running, state.piece.rotation], [true, 0], 'the first tap only starts the game');

  await game.call('spawn', 'T', { col: 3, row: 2, rotation: 0 });
  await game.drag([2, 10], [5, 10], 400);
  assert.deepEqual(await game.place(), [6, 2]);
  await game.drag([5, 6], [5, 10], 800);
  assert.deepEqual([await game.place(), (await game.state()).score], [[6, 6], 4]);
  await game.tap(await game.call('cellCenter', 2, 14));
  await game.drag([4, 5], [5, 12], 60);
  state = await game.state();
  assert.deepEqual(state.board.slice(17), ['.......T..', '.......TT.', '.......T..']);
});

test('a tap on the stack pokes, and a long press squishes', async (t) => {
  const game = await phone(t);
  await game.startWith([...BLOCK, ...BLOCK], 'T', { col: 3, row: 0, rotation: 0 });
  const cell = await game.call('cellCenter', 4, 15);
  await game.tap(cell);
  await game.call('tick', 0.04);
  const poked = await game.state();
  await game.call('tick', 3);
  await game.touch('Start', [cell], 500);
  await game.call('tick', 0.46);
  await game.call('tick', 0.04);
  const squished = await game.state();
  await game.touch('End', [], 500);
  assert.ok(poked.maxWobble > 0.1 && squished.maxWobble > 1.3 * poked.maxWobble);
  assert.equal((await game.state()).piece.rotation, 0);
});

test('a second finger or a cancelled touch makes no move', async (t) => {
  const game = await phone(t);
  await game.startWith([], 'T', { col: 3, row: 2, rotation: 0 });
  const { hash } = await game.state();
  const [a, b] = [await game.call('cellCenter', 2, 10), await game.call('cellCenter', 6, 10)];
  const moved = (point) => ({ x: point.x + 90, y: point.y + 90 });
  await game.touch('Start', [a]);
  await game.touch('Cancel', []);
  await game.touch('Start', [a], 500);
  await game.touch('Start', [a, b]);
  await game.touch('Move', [moved(a), moved(b)]);
  await game.frames();
  assert.equal((await game.state()).hash, hash);
  await game.call('tick', 0.4);
  assert.ok(Math.abs((await game.call('cellCenter', 2, 10)).x - a.x) > 2, 'two fingers orbit');
  await game.touch('End', []);
  await game.call('tick', 0.5);
  assert.deepEqual([await game.place(), (await game.state()).piece.rotation], [[3, 2], 0]);

  await game.drag([4, 5], [4, 12], 60, 'Cancel');
  assert.equal((await game.state()).board[19], '..........');
});

test('the five buttons play, and Left and Right repeat while held', async (t) => {
  const game = await phone(t);
  await game.tap(await game.button('Play'));
  await game.page.waitForFunction(() => __toy.getState().running);
  await game.tap(await game.button('Hold'));
  assert.equal((await game.state()).hold, 'S');

  await game.call('spawn', 'T', { col: 3, row: 2, rotation: 0 });
  await game.touch('Start', [await game.button('Right')], 500);
  await game.call('tick', 0.22);
  await game.touch('Cancel', []);
  await game.call('tick', 0.3);
  assert.deepEqual(await game.place(), [6, 2]);
  for (const name of ['Left', 'Rotate', 'Drop']) await game.tap(await game.button(name));
  assert.deepEqual((await game.state()).board.slice(17), ['......T...', '......TT..', '......T...']);

  await game.tap(await game.button('Pause'));
  await game.page.waitForSelector('#card-pause');
  assert.equal((await game.state()).piece.rotation, 0);
});

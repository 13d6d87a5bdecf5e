// Whole games by keyboard, checked on the pixels of both back ends.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { BACKENDS, BLOCK, launch, open } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

const JELLY_COLOURS = { I: 'cyan', O: 'yellow', T: 'purple', S: 'green', Z: 'red', J: 'blue', L: 'orange', '.': 'slate' };

const KEYBOARDS = {
  real: (game, key) => game.page.keyboard.press(key),
  synthetic: (game, key) => game.page.evaluate((key) => {
    for (const type of ['keydown', 'keyup']) window.dispatchEvent(new KeyboardEvent(type, { key }));
  }, key),
};

/** Compares the lowest rows of the picture with the board, cell by cell. */
async function assertPictureShowsBoard(game, rows) {
  const [{ board }, picture] = [await game.state(), await game.picture()];
  for (let row = 20 - rows; row < 20; row++) {
    const seen = await Promise.all([...board[row]].map((_, col) => game.colourOfCell(picture, col, row)));
    assert.deepEqual(seen, [...board[row]].map((letter) => JELLY_COLOURS[letter]), `row ${row}`);
  }
}

for (const [index, [name, press]] of Object.entries(KEYBOARDS).entries()) {
  const renderer = BACKENDS[index];
  test(`${renderer}: a whole game by ${name} keys`, async (t) => {
    const game = await open(t, browser, `renderer=${renderer}&seed=1&clock=manual&quality=high`, { draws: true });
    const keys = async (...keys) => { for (const key of keys) await press(game, key); };
    assert.equal((await game.state()).renderer, renderer);
    assert.equal(await game.text('.pill'), `${renderer.toUpperCase()} \u00b7 LIVE`);
    assert.ok(await game.isVisible('#card-start'));

    await keys(' ');
    assert.deepEqual(await game.place(), [3, -1], 'the first key only starts the game');
    await keys('ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'x', 'z');
    let state = await game.state();
    assert.deepEqual([state.piece.type, state.piece.rotation, await game.place(), state.score], ['S', 1, [3, 0], 1]);
    await keys('c');
    state = await game.state();
    assert.deepEqual([state.hold, state.piece.type, state.next], ['S', 'O', ['L', 'T', 'I']]);

    await game.startWith(['LL......J.', ...BLOCK], 'I');
    await game.call('tick', 1);
    await assertPictureShowsBoard(game, 5);
    await keys('ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', ' ');
    await game.call('tick', 0.1);
    assert.ok((await game.state()).maxWobble > 0.2);
    await game.call('tick', 2.9);
    state = await game.state();
    assert.deepEqual([state.lines, state.board[19], state.sleeping], [4, 'LL......J.', true]);
    assert.equal(await game.text('#stat-score'), String(state.score));
    await assertPictureShowsBoard(game, 3);

    await keys(...Array(16).fill(' '));
    await game.call('tick', 1);
    state = await game.state();
    assert.deepEqual([state.gameOver, state.running], [true, false]);
    assert.equal(await game.text('#result-lines'), '4');
    await game.page.getByRole('button', { name: 'Play again' }).click();
    await keys(' ');
    assert.equal((await game.state()).score, 38, 'Space drops, and does not press the button again');
    assert.equal(await game.text('#stat-best'), state.score.toLocaleString('en'));
  });
}

test('1,000 key events in one frame are all applied, in order', async (t) => {
  const game = await open(t, browser, 'seed=1&clock=manual');
  await game.startWith([], 'T', { col: 3, row: 5, rotation: 0 });
  const { seen, expected, frames } = await game.page.evaluate(() => {
    const [seen, expected, framesBefore] = [[], [], __toy.getState().frames];
    let [centre, rotation, random] = [4, 0, 1];
    for (let press = 0; press < 500; press++) {
      random = (random * 48271) % 2147483647;
      // It stays clear of the walls, so that every key has one right answer.
      const key = [centre > 1 ? 'ArrowLeft' : 'x', centre < 8 ? 'ArrowRight' : 'z', 'ArrowUp', 'z'][random % 4];
      centre += { ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0;
      rotation = (rotation + ({ ArrowUp: 1, x: 1, z: 3 }[key] ?? 0)) % 4;
      for (const type of ['keydown', 'keyup']) window.dispatchEvent(new KeyboardEvent(type, { key }));
      const { piece } = __toy.getState();
      seen.push([piece.cells[1][0], piece.rotation]);
      expected.push([centre, rotation]);
    }
    return { seen, expected, frames: __toy.getState().frames - framesBefore };
  });
  assert.equal(frames, 0);
  assert.deepEqual(seen, expected);
});

test('a held key repeats by DAS alone, and keys with a modifier are the browser\'s', async (t) => {
  const game = await open(t, browser, 'clock=manual');
  await game.startWith([], 'O', { col: 0, row: 5, rotation: 0 });
  for (let repeat = 0; repeat < 5; repeat++) await game.page.keyboard.down('ArrowRight');
  await game.call('tick', 0.22);
  await game.page.keyboard.up('ArrowRight');
  await game.call('tick', 0.5);
  assert.deepEqual(await game.place(), [3, 5]);

  const cancelled = await game.page.evaluate(() => [{ key: 'r', ctrlKey: true }, { key: 'Tab' }, { key: 'F5' }, { key: 'q' },
    { key: 'ArrowDown' }, { key: 'ArrowDown', repeat: true }]
    .map((init) => !window.dispatchEvent(new KeyboardEvent('keydown', { cancelable: true, ...init }))));
  assert.deepEqual(cancelled, [false, false, false, false, true, true]);
  assert.ok((await game.state()).running);
});

test('the piece falls in real time, and nothing is drawn once all is still', async (t) => {
  const game = await open(t, browser, 'quality=low');
  await game.call('start');
  await game.page.waitForFunction(() => __toy.getState().piece.cells.every(([, row]) => row > 0));
  await game.call('press', 'p');
  await game.call('tick', 3);
  await game.frames();
  const { frames } = await game.state();
  await game.frames(20);
  assert.equal((await game.state()).frames, frames);
  assert.equal((await game.state()).quality, 'low');
});

test('the mouse pokes, Shift-click squishes without holding, and the backdrop orbits', async (t) => {
  const game = await open(t, browser, 'clock=manual');
  const { mouse, keyboard } = game.page;
  await game.startWith([...BLOCK, ...BLOCK], 'T', { col: 3, row: 0, rotation: 0 });
  const cell = await game.call('cellCenter', 4, 15);
  const { board } = await game.state();
  const wobbleAfterClick = async () => {
    await mouse.click(cell.x, cell.y);
    await game.call('tick', 0.04);
    const { maxWobble } = await game.state();
    await game.call('tick', 3);
    return maxWobble;
  };
  const poke = await wobbleAfterClick();
  await mouse.move(cell.x + 1, cell.y);
  await keyboard.down('Shift');
  const squish = await wobbleAfterClick();
  await keyboard.up('Shift');
  assert.ok(poke > 0.1 && squish > 1.3 * poke, `${poke} and ${squish}`);
  const state = await game.state();
  assert.deepEqual([state.hold, state.board], [null, board]);

  const corner = await game.call('cellCenter', 9, 0);
  await mouse.move(450, 400);
  await mouse.down();
  await mouse.move(250, 400, { steps: 3 });
  await game.call('tick', 0.5);
  assert.ok(corner.x - (await game.call('cellCenter', 9, 0)).x > 5);
  await mouse.up();
  await game.call('tick', 2);
  assert.deepEqual(await game.call('cellCenter', 9, 0), corner);
});

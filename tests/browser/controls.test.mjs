// Settings, modes, remapped keys and gamepads, through the browser's real input.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { BLOCK, Game, PAGE_URL, launch, open, pixel, watchedPage } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

const QUICK = 'clock=manual&quality=low&seed=1';
const CALM = { reducedMotion: 'reduce', viewport: { width: 400, height: 480 } };
const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

async function keys(game, ...names) {
  for (const name of names) await game.page.keyboard.press(name);
}

function plugInPad() {
  window.pad = { connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.pad];
}

/** Holds each button for several frames, which must still count as one press. */
function buttons(game, ...names) {
  return game.page.evaluate(async (places) => {
    for (const place of places) {
      for (const pressed of [true, true, false]) {
        window.pad.buttons[place].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
    }
    await new Promise(requestAnimationFrame);
  }, names.map((name) => BUTTONS[name]));
}

const focused = (game) => game.page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent);

/** Runs in the page: plays with keys alone, putting each piece where it leaves the fewest holes and edges. */
function playToTheEnd() {
  const badness = (rows, cells) => {
    const grid = rows.map((row, y) => [...row].map((cell, x) => cell !== '.' || cells.some(([col, at]) => col === x && at === y)));
    const left = grid.filter((row) => row.includes(false));
    const across = left.flatMap((row) => [true, ...row].map((cell, x) => cell !== (row[x] ?? true)));
    const holes = left.flatMap((row, y) => row.map((cell, x) => cell && left[y + 1]?.[x] === false));
    return [across, holes].reduce((sum, list, kind) => sum + list.filter(Boolean).length * [3, 20][kind], 0) - cells.reduce((sum, cell) => sum + cell[1], 0);
  };
  for (let pieces = 0; pieces < 200 && !__toy.getState().gameOver; pieces++) {
    const { board } = __toy.getState();
    const fits = (cells) => cells.every(([x, y]) => x >= 0 && x < 10 && y < 20 && (y < 0 || board[y][x] === '.'));
    const plans = [0, 1, 2, 3].flatMap((turns) => {
      const { cells } = __toy.getState().piece;
      __toy.press('x');
      const moved = (right, down) => cells.map(([x, y]) => [x + right, y + down]);
      return Array.from({ length: 13 }, (_, index) => index - 6).filter((right) => fits(moved(right, 0))).map((right) => {
        let down = 0;
        while (fits(moved(right, down + 1))) down++;
        return { turns, right, cost: badness(board, moved(right, down)) };
      });
    });
    const { turns, right } = plans.sort((a, b) => a.cost - b.cost)[0];
    for (const key of [...Array(turns).fill('x'), ...Array(Math.abs(right)).fill(right < 0 ? 'ArrowLeft' : 'ArrowRight')]) __toy.press(key);
    __toy.tick(0.25);
    __toy.press(' ');
  }
  __toy.tick(1);
}

test('a Sprint is played to its fortieth line, and its time is the best to beat', async (t) => {
  const game = await open(t, browser, QUICK, CALM);
  for (const name of ['Sprint', 'Play']) await game.choose(name);
  assert.equal((await game.state()).count, 3);
  await game.call('tick', 1.8);
  assert.deepEqual([await game.text('#stat-to-go'), await game.text('#stat-best')], ['40', 'None']);
  await game.page.evaluate(playToTheEnd);
  const { lines, won, seconds, mode } = await game.state();
  assert.ok(lines >= 40 && won && mode === 'sprint' && seconds >= 25, JSON.stringify({ lines, won, seconds }));
  const time = `0:${seconds.toFixed(2)}`;
  assert.deepEqual([await game.text('#card-gameover h1'), await game.text('#result-time')], ['You did it!', time]);
  assert.deepEqual(JSON.parse(await game.call('getReplay')).settings, { mode: 'sprint' });

  await game.page.reload();
  await Game.inside(game.page, game.page);
  assert.deepEqual([await game.text('#stat-best'), await game.page.evaluate(() => localStorage.getItem('squishbox.jelly.best'))], [time, null]);
});

test('a key is remapped by keyboard alone, with its conflict explained', async (t) => {
  const game = await open(t, browser, QUICK, CALM);
  // Past the six modes and Play.
  await keys(game, ...Array(8).fill('Tab'), 'Enter');
  await game.page.getByRole('button', { name: 'Rotate back: Z' }).focus();
  await keys(game, 'Space', 'Space');
  assert.equal(await game.page.getByRole('dialog').getByRole('alert').textContent(), 'Space was for Hard drop, which is now Z.');
  assert.equal(await focused(game), 'Rotate back: Space');
  await game.choose('Move left: Add');
  await game.page.evaluate(() => ['keydown', 'keyup'].forEach((type) => dispatchEvent(new KeyboardEvent(type, { key: 'ф' }))));
  await keys(game, 'Escape');
  assert.equal(await focused(game), 'Settings');

  await game.page.reload();
  await Game.inside(game.page, game.page);
  await game.startWith([], 'T');
  await game.call('press', 'Ф');
  await keys(game, 'Space');
  assert.equal((await game.state()).piece.rotation, 3);
  await keys(game, 'z');
  assert.deepEqual((await game.state()).board.slice(17), ['...T......', '..TT......', '...T......']);
});

test('a pad works the cards and plays, and unplugging it pauses', async (t) => {
  const game = await open(t, browser, QUICK, { ...CALM, init: plugInPad });
  await buttons(game, 'Down', 'Right', 'A', 'Down', 'Right');
  assert.equal(await focused(game), 'Sprint');
  await buttons(game, 'A');
  for (let row = 0; row < 20 && await focused(game) !== 'Repeat delay (DAS)'; row++) await buttons(game, 'Down');
  assert.equal(await focused(game), 'Repeat delay (DAS)');
  await buttons(game, 'Left', 'Left', 'B', 'Left', 'A');
  await game.call('tick', 1.8);
  const { running, mode, handling } = await game.state();
  assert.deepEqual([running, mode, handling.dasMs], [true, 'sprint', 150]);

  await game.call('spawn', 'T');
  await buttons(game, 'Left', 'A', 'Up');
  assert.deepEqual((await game.state()).board.slice(16), ['..........', '...T......', '...TT.....', '...T......']);
  await game.page.evaluate(() => { window.pad = null; });
  await game.page.locator('#card-pause').waitFor();
});

test('a frame that may not use pads carries on without them', async (t) => {
  const { page } = await watchedPage(t, browser, { ...CALM, init: () => {
    window.asked = 0;
    navigator.getGamepads = () => {
      window.asked += 1;
      throw new DOMException('Access to the feature "gamepad" is disallowed by permissions policy.', 'SecurityError');
    };
  } });
  await page.goto(`${PAGE_URL}?test=1&${QUICK}`);
  const game = await Game.inside(page, page);
  await keys(game, 'x', 'Space');
  await game.frames(3);
  assert.deepEqual([(await game.state()).score > 0, await page.evaluate(() => window.asked)], [true, 1]);
});

const DRAG_GAMES = {
  cars: { board: [[1, 1, 2], [0, 0, 3], [0, 0, 0]], levels: (board) => board.flat().filter(Boolean) },
  mansion: { board: [[1, 0, 0], [1, 1, 0], [2, 2, 0], [3, 2, 1]].map(([level, col, row]) => ({ level, col, row })), levels: (board) => board.map((item) => item.level) },
};

for (const [name, { board, levels }] of Object.entries(DRAG_GAMES)) {
  test(`${name}: merges by keys, by pad, and by two taps`, async (t) => {
    const game = await open(t, browser, `game=${name}&${QUICK}`, { ...CALM, hasTouch: true, init: plugInPad });
    const made = async () => levels((await game.state()).board);
    await keys(game, 'Enter');
    await game.call('setBoard', board);
    await keys(game, 'Enter', 'ArrowRight');
    assert.match(await game.text('#speech'), /Match: level 1 .*row 1, column 2\.$/);
    await keys(game, 'Enter');
    assert.deepEqual(await made(), [2, 2, 3]);
    await buttons(game, 'A', 'Right', 'A');
    assert.deepEqual(await made(), [3, 3]);
    await game.call('tick', 2);
    for (const cell of [[2, 0], [2, 1]]) {
      const { x, y } = await game.call('cellCenter', ...cell);
      await game.page.touchscreen.tap(x, y);
      await game.frames(1);
    }
    assert.deepEqual([await made(), (await game.state()).cursor], [[4], null]);
  });
}

/** Machado, Oliveira and Fernandes 2009, for deuteranopia, on linear RGB. */
const DEUTERANOPIA = [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]];

/** The lightness of the middle of a cell, as a deuteranope sees it, with its mean and contrast taken out. */
function patternAt(picture, { x, y }, cellPx) {
  const steps = Array.from({ length: 13 }, (_, step) => (step - 6) * 0.045 * cellPx);
  const greys = steps.flatMap((down) => steps.map((right) => {
    const linear = pixel(picture, x + right, y + down).map((value) => (value / 255) ** 2.2);
    const seen = DEUTERANOPIA.map((row) => row.reduce((sum, weight, channel) => sum + weight * linear[channel], 0));
    return Math.sqrt(Math.max(0.2126 * seen[0] + 0.7152 * seen[1] + 0.0722 * seen[2], 0));
  }));
  const mean = greys.reduce((sum, grey) => sum + grey) / greys.length;
  const size = Math.hypot(...greys.map((grey) => grey - mean));
  return greys.map((grey) => (grey - mean) / size);
}

test('with marks on, a deuteranope can name all seven pieces by pattern alone', async (t) => {
  const game = await open(t, browser, 'clock=manual&quality=high', { ...CALM, viewport: { width: 600, height: 900 }, draws: true });
  await game.choose('Settings');
  await game.forgetLastClick();
  await game.page.getByRole('group', { name: 'Colour-blind marks' }).getByRole('button', { name: 'On' }).click();
  await game.choose('Done');
  const rows = ['IOTSZJL...', ...BLOCK];
  await game.startWith(rows, 'T');
  await game.call('tick', 1);
  const [picture, origin, next] = [await game.picture(), await game.call('cellCenter', 0, 17), await game.call('cellCenter', 1, 17)];
  const cells = [];
  for (const [index, letter] of [...rows.join('')].entries()) {
    const { x, y } = await game.call('cellCenter', index % 10, 15 + Math.floor(index / 10));
    // The stack sags, so a mark may be a pixel from the middle of its cell.
    const patterns = [0, -1, 1].map((down) => patternAt(picture, { x, y: y + down }, next.x - origin.x));
    if (letter !== '.') cells.push({ letter, patterns });
  }
  const likeness = (a, b) => Math.max(...b.patterns.map((pattern) => pattern.reduce((sum, value, index) => sum + value * a.patterns[0][index], 0)));
  const [samples, others] = [cells.slice(0, 7), cells.slice(7)];
  const named = others.map((cell) => samples.toSorted((a, b) => likeness(b, cell) - likeness(a, cell))[0].letter);
  assert.equal(named.join(''), BLOCK.join('').replaceAll('.', ''));
});

// The page among other things: frames, focus, tabs and screens of every size.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { BACKENDS, BLOCK, PHONE, board, launch, open, openSandboxed } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

for (const renderer of BACKENDS) {
  test(`${renderer}: it plays in a sandboxed frame whose storage throws`, async (t) => {
    const game = await openSandboxed(t, browser, `clock=manual&renderer=${renderer}`, { draws: true });
    const { page } = game;
    await assert.rejects(game.frame.evaluate(() => localStorage.length), /SecurityError/);
    assert.equal(await page.evaluate(() => document.activeElement.tagName), 'BODY', 'it takes no focus on load');

    await page.mouse.click(60, 240);
    await game.call('spawn', 'Z');
    for (const key of ['m', 'Space']) await page.keyboard.press(key);
    await game.call('tick', 2);
    const state = await game.state();
    assert.deepEqual([state.renderer, state.muted, state.board[19]], [renderer, true, '....ZZ....']);
    assert.equal(await game.colourOfCell(await game.picture(), 4, 19), 'red');
  });
}

const INTERRUPTIONS = {
  'losing focus': () => window.dispatchEvent(new Event('blur')),
  'a hidden tab': () => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  },
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} pauses the game and lets go of held keys`, async (t) => {
    const game = await open(t, browser, 'clock=manual', { isShared: false });
    await game.startWith([], 'O', { col: 4, row: 2, rotation: 0 });
    for (const key of ['ArrowLeft', 'ArrowDown']) await game.page.keyboard.down(key);
    await game.page.evaluate(interrupt);
    await game.call('tick', 5);
    assert.ok(await game.isVisible('#card-pause'));
    await game.page.locator('#card-pause').getByRole('button', { name: 'Resume' }).click();
    await game.call('tick', 0.9);
    assert.deepEqual([(await game.state()).running, await game.place()], [true, [3, 3]]);
  });
}

test('a card can be worked by Tab and Enter, and Cinema hides everything', async (t) => {
  const game = await open(t, browser, 'clock=manual');
  const keys = async (...keys) => { for (const key of keys) await game.page.keyboard.press(key); };
  await keys('a', 'Space', 'Escape', 'Tab', 'Tab', 'Tab', 'Enter');
  assert.ok(await game.isVisible('#card-confirm'));
  await keys('Tab', 'Tab', 'Space');
  const state = await game.state();
  assert.deepEqual([state.running, state.score], [true, 0]);

  await keys('Tab', 'ArrowLeft', 'Space');
  assert.deepEqual([(await game.state()).score, (await game.state()).muted], [38, false], 'Mute gives Space back');

  await keys('v');
  assert.equal((await game.page.locator('#interface').innerText()).trim(), 'Press V to come back');
  await game.call('tick', 1.6);
  assert.equal((await game.page.locator('#interface').innerText()).trim(), '');
  await keys('v');
  assert.ok(await game.isVisible('#stat-score'));
});

/** Runs in the page: the parts of the interface that are off the screen, or over the board or each other. */
function misplaced() {
  const [topLeft, bottomRight, next] = [__toy.cellCenter(0, 0), __toy.cellCenter(9, 19), __toy.cellCenter(1, 0)];
  const half = (next.x - topLeft.x) / 2;
  const board = { left: topLeft.x - half, top: topLeft.y - half, right: bottomRight.x + half, bottom: bottomRight.y + half };
  const parts = [...document.querySelectorAll('.stats dd, .stats dt, .toast, .pill, .tools button, .pad button')]
    .filter((part) => part.checkVisibility()).map((part) => [part.textContent, part.getBoundingClientRect()]);
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  if (parts.length === 0) return ['no interface'];
  const all = [['the board', board], ...parts];
  const offScreen = ({ left, top, right, bottom }) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  return all.filter(([, box]) => offScreen(box) || all.some(([, other]) => other !== box && overlap(box, other))).map(([name]) => name);
}

const SIZES = [[360, 740], [740, 360], [768, 1024], [1440, 900], [360, 360], [720, 720], [360, 480]];

for (const [device, options] of Object.entries({ 'a touch screen': PHONE, 'a desktop': {} })) {
  test(`on ${device} of any size, a T-spin's many toasts cover nothing`, async (t) => {
    const game = await open(t, browser, 'clock=manual&quality=low', { ...options, reducedMotion: 'reduce' });
    for (const name of ['Settings', 'Modern', 'Done', 'Play']) await game.choose(name);
    await game.page.evaluate(([block, slot]) => {
      for (const rows of [block, block, slot]) {
        __toy.setBoard(rows);
        __toy.spawn(...rows === slot ? ['T', { col: 1, row: 17, rotation: 1 }] : ['I', { col: 7, row: 0, rotation: 1 }]);
        if (rows === slot) __toy.press('x');
        __toy.press(' ');
      }
    }, [board(BLOCK), board(['OO........', 'O...OOOOOO', 'OO.OOOOOOO'])]);
    assert.deepEqual(await game.page.locator('.toast').allTextContents(), ['Double', 'Combo x2', 'T-spin', 'Back-to-back', 'Level 2']);
    for (const [width, height] of [...SIZES, [500, 500]]) {
      await game.page.setViewportSize({ width, height });
      await game.frames();
      assert.deepEqual(await game.page.evaluate(misplaced), [], `${width}x${height}`);
    }
  });

  test(`on ${device} of any size, the board is whole and nothing covers it`, async (t) => {
    const game = await open(t, browser, 'clock=manual&quality=low', { ...options, reducedMotion: 'reduce', draws: true });
    // A long run of clears gives a seven-figure score and three toasts.
    await game.page.evaluate((block) => {
      __toy.start();
      for (const rows of [...Array(69).fill(4), 2, 3]) {
        __toy.setBoard([...Array(20 - rows).fill('..........'), ...block.slice(0, rows)]);
        __toy.spawn('I', { col: 7, row: 0, rotation: 1 });
        __toy.press(' ');
      }
      __toy.setBoard([...Array(19).fill('..........'), 'SS.......Z']);
    }, BLOCK);
    assert.deepEqual([await game.page.locator('.toast').count(), (await game.text('#stat-score')).length], [3, 9]);

    for (const [width, height] of SIZES) {
      await game.page.setViewportSize({ width, height });
      const picture = await game.picture();
      assert.deepEqual(await game.page.evaluate(misplaced), [], `${width}x${height}`);
      assert.equal(await game.colourOfCell(picture, 9, 19), 'red', `${width}x${height}`);
    }
    await game.call('press', 'p');
    for (const [width, height] of [[360, 740], [740, 360], [360, 360]]) {
      await game.page.setViewportSize({ width, height });
      await game.frames();
      assert.deepEqual(await game.page.locator('#card-pause').evaluate((card) => [card.scrollWidth - card.clientWidth, card.scrollHeight - card.clientHeight]), [0, 0]);
    }
  });
}

for (const renderer of BACKENDS) {
  test(`${renderer}: a pixel ratio of 2.625 is drawn at 2, and the canvas does not grow`, async (t) => {
    const game = await open(t, browser, `renderer=${renderer}&clock=manual&quality=high`, { ...PHONE, deviceScaleFactor: 2.625, draws: true });
    await game.startWith(['JJ.......L'], 'T');
    await game.call('tick', 0.8);
    const picture = await game.picture();
    assert.deepEqual([await game.colourOfCell(picture, 0, 19), await game.colourOfCell(picture, 9, 19)], ['blue', 'orange']);
    const size = await game.page.locator('canvas').evaluate((canvas) => [canvas.width, canvas.height, canvas.clientWidth]);
    assert.deepEqual(size, [720, 1480, 360]);
  });
}

test('the interface keeps out of a notch and a home bar', async (t) => {
  const game = await open(t, browser, 'clock=manual&quality=low', { ...PHONE, isShared: false });
  const session = await game.page.context().newCDPSession(game.page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await game.call('start');
  const boxes = await game.page.locator('.stat, .tools button, .pad button:visible').evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length === 11 && boxes.every(({ top, bottom }) => top >= 47 && bottom <= 740 - 34));
  assert.deepEqual(await game.page.evaluate(misplaced), []);
});

test('reduced motion calms the jelly', async (t) => {
  const game = await open(t, browser, 'clock=manual', { isShared: false });
  const wobbles = [];
  for (const reducedMotion of ['no-preference', 'reduce']) {
    await game.page.emulateMedia({ reducedMotion });
    await game.startWith(BLOCK, 'T');
    await game.call('poke', 4, 17);
    await game.call('tick', 0.04);
    wobbles.push((await game.state()).maxWobble);
  }
  assert.ok(wobbles[1] > 0 && wobbles[1] < wobbles[0] / 3, `${wobbles}`);
});

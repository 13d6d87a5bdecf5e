// Auto Merge Mania, by mouse and by touch.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { POINTERS } from './gestures.mjs';
import { launch, open, pixel } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

const grid = (...row) => [row, [0, 0, 0], [0, 0, 0]];

for (const { name, Pointer, renderer, options } of POINTERS) {
  test(`${name}: cars are spawned, dragged, scrapped, shopped for and edited`, async (t) => {
    const game = await open(t, browser, `game=cars&seed=1&clock=manual&quality=low&renderer=${renderer}`, { ...options, draws: true });
    const { page } = game;
    const pointer = new Pointer(game);
    const cars = async () => (await game.state()).board.flat().filter(Boolean);
    await pointer.button('Play');
    const { next } = await game.state();
    await pointer.down(await pointer.middleOf(page.getByRole('button', { name: 'Spawn' })));
    assert.deepEqual(await cars(), [next]);
    await game.call('tick', 0.55);
    await pointer.up();
    await game.call('tick', 1);
    assert.equal((await cars()).length, 3, 'holding repeats, and letting go stops it');

    await game.call('setBoard', grid(8, 8, 3));
    // How much redder than green the bay's near edge is, wherever that is furthest from grey.
    const glowOf = async (col) => {
      await game.call('tick', 0.2);
      const [{ x, y }, below, picture] = [await pointer.at([col, 0]), await pointer.at([col, 1]), await game.picture()];
      const edge = Array.from({ length: 30 }, (_, step) => pixel(picture, x, y + (0.4 + step / 100) * (below.y - y)));
      return edge.map(([red, green]) => red - green).sort((a, b) => Math.abs(b) - Math.abs(a))[0];
    };
    await pointer.carry([0, 0], [2, 0]);
    const wrong = await glowOf(2);
    await pointer.move(await pointer.at([1, 0]));
    const right = await glowOf(1);
    assert.ok(wrong > 60 && right < -60, `${wrong} ${right}`);
    await pointer.up();
    assert.deepEqual([await game.text('#stat-money'), await game.text('.toast')], ['1,280', 'New! 2012 Luxury Sedan']);
    await pointer.drag([1, 0], [2, 0]);
    await pointer.drag([1, 0], [1, 2]);
    await pointer.drag([2, 0], (await game.state()).bin);
    assert.deepEqual((await game.state()).board, [[0, 0, 0], [0, 0, 0], [0, 9, 0]]);

    const list = page.locator('.list');
    await pointer.button(/^Shop/);
    await pointer.button('Buy 500', page.locator('.offer').first());
    assert.deepEqual(await page.locator('.offer button[aria-disabled]').allTextContents(), ['OWNED', 'Buy2,000', 'Buy1,000', 'Buy20,000', 'Buy24,000', 'Buy900']);
    await pointer.scroll(list);
    await page.waitForFunction(() => document.querySelector('.list').scrollTop > 0);
    for (const close of [() => pointer.tap(page.locator('.outside'), { position: { x: 4, y: 4 } }), () => pointer.button('Close'), () => page.keyboard.press('Escape')]) {
      await page.keyboard.press((await game.state()).running ? 's' : 'Shift');
      await close();
      await list.waitFor({ state: 'detached' });
    }
    assert.deepEqual([(await game.state()).board.length, (await game.state()).money], [4, 780]);

    await pointer.button('Menu');
    await pointer.button('Edit mode');
    const type = async (label, text) => {
      await page.getByRole('textbox', { name: label }).fill(text);
      await page.keyboard.press('Enter');
    };
    await pointer.button('5x5');
    await type('Starting coins', '1 000');
    await type('Merge rewards', '');
    assert.equal(await game.text('.problem'), 'Type a number from 0.1 to 10.');
    await type('Merge rewards', '1,5');
    assert.deepEqual([await page.locator('.problem').count(), await page.getByRole('slider', { name: 'Merge rewards' }).inputValue()], [0, '1.5']);
    await page.locator('[data-edit="backdropTop"]').fill('#ff0000');
    await pointer.button('Done');
    await pointer.button('Start over');
    await game.call('tick', 1);
    const [state, corner] = [await game.state(), pixel(await game.picture(), 3, 3)];
    assert.deepEqual([state.board.length, state.money, corner[0] > 2 * corner[2]], [5, 1000, true]);
  });

  test(`${name}: no drag that goes wrong loses or copies a car`, async (t) => {
    const game = await open(t, browser, `game=cars&seed=1&clock=manual&quality=low`, options);
    const pointer = new Pointer(game);
    const row = async () => (await game.state()).board.flat().join('').replace(/0{6}$/, '');
    await game.call('start');
    await game.call('setBoard', grid(4, 4, 0));
    await pointer.drag([0, 0], { x: 300, y: -40 });
    assert.equal(await row(), '440', 'it left the window');
    await pointer.carry([0, 0], [1, 0]);
    await game.page.evaluate(() => dispatchEvent(new Event('blur')));
    await pointer.up();
    assert.equal(await row(), '440', 'the window lost focus');

    if (name === 'touch') {
      await pointer.carry([0, 0], [1, 0]);
      await pointer.touch('touchCancel');
      assert.equal(await row(), '440', 'the touch was cancelled');
      const [first, second, elsewhere] = [await pointer.at([2, 0]), await pointer.at([1, 0]), await pointer.at([2, 2])];
      await pointer.carry([0, 0], first);
      await pointer.touch('touchStart', { ...first, id: 0 }, { ...second, id: 1 });
      await pointer.touch('touchMove', { ...first, id: 0 }, { ...elsewhere, id: 1 });
      await pointer.up();
      assert.equal(await row(), '044', 'only the first finger counts');
    }

    await game.call('setBoard', grid(4, 4, 4));
    await game.call('setMoney', 1000);
    await game.call('press', 's');
    await game.page.getByRole('group', { name: 'Auto-Merge' }).getByRole('button').click();
    await game.call('press', 'Escape');
    await pointer.carry([0, 0], [1, 0]);
    await game.call('tick', 7);
    await pointer.up();
    assert.equal(await row(), '450', 'auto-merge took its target, and left the held car alone');
  });
}

// Merge Mansion, by mouse and by touch, and the fit of both drag games.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { POINTERS } from './gestures.mjs';
import { difference, launch, open } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

const board = (...items) => items.map(([level, col, row]) => ({ level, col, row }));

for (const { name, Pointer, renderer, options } of POINTERS) {
  test(`${name}: a site is edited, built on, freed, panned and won`, async (t) => {
    const game = await open(t, browser, `game=mansion&clock=manual&quality=low&renderer=${renderer}`, { ...options, draws: true });
    const { page } = game;
    const pointer = new Pointer(game);
    const items = async () => (await game.state()).board.map(({ level, col, row, locked }) => `${level}@${col},${row}${locked ? ' locked' : ''}`);

    await pointer.button('Edit mode');
    for (const [label, text, problem] of [
      ['Starting cash', '10001', 'Keep it from 0 to 10,000.'], ['Starting cash', '<b>', 'Type a number from 0 to 10,000.'], ['Starting cash', '8.000'],
      ['Starting spawn level', '1,5', 'Use a whole number.'], ['Starting spawn level', '5'], ['Passive income', '0.4', 'Keep it from 0.5 to 3.'], ['Passive income', '2x'],
    ]) {
      await page.getByRole('textbox', { name: label }).fill(text);
      await page.keyboard.press('Enter');
      assert.deepEqual(await page.locator('.problem').allTextContents(), problem ? [problem] : []);
    }
    for (const button of ['Done', 'Play', /^Buy/, 'Upgrade Spawn', /^Buy/]) await pointer.button(button);
    assert.deepEqual(await items(), ['6@2,2', '6@1,2']);
    await pointer.drag([1, 2], [2, 2]);
    await game.call('tick', 1);
    assert.deepEqual([await items(), await game.text('#stat-money'), await game.text('#stat-income')], [['7@1,1'], '4,884', '+8/s'], 'a merge in a corner');

    await game.call('setBoard', board([1, 0, 0], [7, 1, 1]));
    await pointer.drag([1, 1], [0, 0]);
    await pointer.drag([1, 1], [2, 2]);
    assert.deepEqual(await items(), ['1@0,0', '7@0,0 locked']);
    await game.call('tick', 2);
    const faded = await game.picture();
    await pointer.carry([0, 0], [2, 2]);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await pointer.up();
    assert.deepEqual(await items(), ['1@0,0', '7@0,0 locked'], 'blur during a drag');
    await pointer.drag([0, 0], [2, 2]);
    assert.deepEqual(await items(), ['7@0,0', '1@2,2']);
    await game.call('tick', 2);
    assert.ok(difference(faded, await game.picture()) > 0.5);

    await game.call('setMoney', 6000);
    await pointer.button('Expand Grid');
    for (let step = 0; step < 7; step++) await page.keyboard.press('e');
    await game.call('setBoard', board([13, 0, 4], [13, 4, 0]));
    const [corner, grass] = [await pointer.at([6, 6]), await pointer.at([5, 5])];
    await pointer.carry(grass, { x: grass.x + 45, y: grass.y });
    await game.call('tick', 0.5);
    assert.equal(Math.round((await pointer.at([6, 6])).x - corner.x), 45);
    await pointer.up();
    await page.keyboard.down('ArrowRight');
    await game.call('tick', 1);
    await page.keyboard.up('ArrowRight');
    assert.ok((await pointer.at([6, 6])).x < corner.x - 40);
    await game.call('tick', 3);

    await pointer.drag([2, 5], [5, 2]);
    await game.call('tick', 2.5);
    await pointer.button('Keep building');
    assert.deepEqual([await items(), (await game.state()).running], [['14@4,0'], true]);
  });
}

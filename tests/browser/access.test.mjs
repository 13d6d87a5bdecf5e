// Every screen of every game, for screen readers and keyboards.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import axeCore from 'axe-core';
import { PHONE, launch, open, openSandboxed } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

/** Runs in the page: axe-core's serious and critical faults, and controls that are too small. */
async function faults() {
  const { violations } = await axe.run({ resultTypes: ['violations'] });
  const grave = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  const controls = [...document.querySelectorAll('button, input, textarea')].filter((control) => control.checkVisibility({ visibilityProperty: true }));
  const small = controls.filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44);
  return [...grave.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)), ...small.map((control) => `small: ${control.outerHTML}`)];
}

const click = (id) => (game) => game.page.locator(`[data-click="${id}"]`).last().dispatchEvent('click');
const press = (...keys) => (game) => game.page.evaluate((keys) => keys.forEach((key) => __toy.press(key)), keys);
const call = (...values) => (game) => game.call(...values);
const drop = (text) => async (game) => {
  await game.page.locator('#chooser').setInputFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await game.page.locator('#card-notice, #card-confirm').waitFor();
};

const STUCK = [[0, 8, 16, 32], [64, 128, 256, 512], [8, 16, 32, 64], [128, 256, 512, 8]];
const WINNING = [[1024, 1024, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]];
const slide = (board) => [call('start'), call('setBoard', board), press('ArrowLeft'), call('tick', 2)];
const settings = ['settings', click('settings')];
/** From play: the shared cards, and a replay to its end. */
const shared = [
  ['pause', press('Escape')], ['games', click('games')], [null, click('watch-replay')], ['replayend', call('tick', 9)],
  ['notice', drop('junk')], ['confirm', click('back'), drop('{"squishboxSave":1}')],
];
const merging = (board) => [
  ['start'], settings, ['edit', click('done'), click('edit')], [null, call('start'), press(' ', ' ')], ...shared,
  ['confirm', call('start'), press('n')],
  ['confirm', click('resume'), press('p'), click('edit'), (game) => game.page.getByRole('button', { name: '5x5' }).dispatchEvent('click'), click('done')],
  ['win', click('resume'), call('setMoney', 9999), press(...'eeeeee'), call('setBoard', board), press('Enter', 'ArrowRight', 'Enter'), call('tick', 3)],
];

/** Each screen's card, and the steps to it from the screen before. */
const TOURS = {
  jelly: [
    ['start'], settings, [null, call('start'), press(' ')], ...shared, ['confirm', call('start'), press('r')],
    ['gameover', call('start'), press(...Array(30).fill(' ')), call('tick', 1)],
  ],
  clay: [
    ['start'], settings, [null, call('start'), press('ArrowLeft'), call('tick', 0.3), press('ArrowUp')], ...shared, ['confirm', call('start'), press('n')],
    ['win', ...slide(WINNING)], ['gameover', ...slide(STUCK)], ['picture', click('save-image')],
    ['text', click('back'), click('copy-result'), (game) => game.page.locator('#card-text').waitFor()],
  ],
  2048: [
    ['start'], settings, [null, call('start'), press('ArrowLeft'), call('tick', 0.3), press('ArrowUp')], ...shared, ['confirm', call('start'), press('n')],
    ['win', ...slide(WINNING)], ['gameover', ...slide(STUCK)],
  ],
  cars: [...merging([[14, 14, 0], [0, 0, 0], [0, 0, 0]]), ['shop', click('resume'), press('s')]],
  mansion: merging([{ level: 13, col: 0, row: 0 }, { level: 13, col: 3, row: 0 }]),
};

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: axe-core finds no serious fault on any screen, and every control is 44 px or more`, async (t) => {
    const init = () => { delete Navigator.prototype.clipboard; };
    const game = await open(t, browser, `game=${name}&clock=manual&quality=low&seed=1`, { ...PHONE, reducedMotion: 'reduce', init });
    await game.page.evaluate(axeCore.source);
    // Only the interface is judged, so the picture need not be drawn again.
    await game.page.evaluate(() => { window.requestAnimationFrame = () => 0; });
    for (const [card, ...steps] of tour) {
      for (const step of steps) await step(game);
      assert.equal(await game.page.evaluate(() => document.querySelector('main .card')?.id ?? null), card && `card-${card}`);
      assert.deepEqual(await game.page.evaluate(faults), [], String(card));
    }
  });
}

test('nor on the cards that show when something has gone wrong', async (t) => {
  const init = () => { URL.createObjectURL = () => { throw new Error('blocked'); }; };
  const game = await open(t, browser, 'game=2048&clock=manual&quality=low&seed=1', { ...PHONE, reducedMotion: 'reduce', init });
  await game.page.evaluate(axeCore.source);
  for (const step of [call('start'), press('Escape'), click('games'), click('export')]) await step(game);
  await game.page.locator('#card-text').waitFor();
  assert.deepEqual(await game.page.evaluate(faults), [], 'a file as text');

  await game.page.evaluate(() => document.getElementById('interface').remove());
  for (const id of ['no-graphics', 'no-start', 'fault']) {
    await game.page.evaluate((id) => document.querySelectorAll('.notice').forEach((notice) => { notice.hidden = notice.id !== id; }), id);
    assert.ok(await game.page.locator(`#${id} h1`).isVisible());
    assert.deepEqual(await game.page.evaluate(faults), [], id);
  }
});

test('a card holds the focus, shows it, and gives it back', async (t) => {
  const game = await open(t, browser, 'game=2048&clock=manual&quality=low&seed=1', { reducedMotion: 'reduce' });
  const after = async (...keys) => {
    for (const key of keys) await game.page.keyboard.press(key);
    return game.page.evaluate(() => {
      const { activeElement: element } = document;
      return [element.getAttribute('aria-label') ?? element.textContent, getComputedStyle(element).outlineStyle];
    });
  };
  assert.deepEqual(await after('x'), ['The board', 'none']);
  assert.deepEqual(await after('Tab', 'Shift+Tab'), ['The board', 'solid']);
  assert.deepEqual(await after('Tab', 'Tab', 'Enter', 'Shift+Tab'), ['Games', 'solid']);
  assert.deepEqual(await after('Tab'), ['Resume', 'solid']);
  assert.deepEqual(await after('Tab', 'Enter', 'Escape'), ['Settings', 'solid']);
  assert.deepEqual(await after('Escape'), ['Menu', 'solid']);

  assert.deepEqual(await after('ArrowLeft', 'ArrowRight'), ['The board', 'none']);
  assert.equal(await game.page.locator('#speech').getAttribute('aria-live'), 'polite');
  assert.match(await game.text('#speech'), /^(Left|Right)\. .*New [24], row \d, column \d\. Row 1: .* Row 4: .* Score \d+\.$/);
});

test('in a frame, Tab can leave a card for the host', async (t) => {
  const game = await openSandboxed(t, browser, 'game=2048&clock=manual&quality=low');
  await game.page.evaluate(() => document.body.append(document.createElement('button')));
  await game.frame.locator('.pictures button').last().focus();
  await game.page.keyboard.press('Tab');
  await game.page.waitForFunction(() => document.activeElement.tagName === 'BUTTON');
});

// Every game and card over a grid of sizes, and with the player's own text size and colours.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PHONE, launch, open } from './harness.mjs';
import { SCREENS, inspect, show } from './screens.mjs';

const browser = await launch();
after(() => browser.close());

// `Arrangement` has a far finer grid in Rust. These check that the real text and buttons fit in what it gives.
const DEVICES = {
  'a touch screen': [PHONE, [[320, 270], [568, 270], [750, 342], [640, 360], [360, 360], [400, 360], [480, 360], [320, 568], [375, 553], [360, 740], [720, 1280]]],
  'a desktop': [{}, [[320, 270], [480, 480], [640, 360], [836, 470], [1031, 580], [900, 800], [2560, 1440]]],
};
/** A wider Jelly is turned a little further from the camera. */
const CELL_TOLERANCE = 0.97;
/** Screens that are not named after their card. */
const CARDS = { play: null, order: null, replay: null, unfolded: 'gameover', dig: 'start', zen: null };
const STILL = { reducedMotion: 'reduce' };

for (const [device, [options, sizes]] of Object.entries(DEVICES)) {
  for (const [query, screens] of Object.entries(SCREENS)) {
    test(`on ${device}, every screen of ${query} fits at every size`, async (t) => {
      const game = await open(t, browser, `clock=manual&seed=1&quality=low&${query}`, { ...options, ...STILL });
      // Only the interface is measured, so the picture need not be drawn at each size.
      await game.page.evaluate(() => { window.requestAnimationFrame = () => 0; });
      const problems = [];
      for (const [name, steps] of Object.entries(screens)) {
        await show(game, steps);
        assert.equal((await game.state()).card, name in CARDS ? CARDS[name] : name);
        const cells = [];
        for (const [width, height] of sizes) {
          await game.page.setViewportSize({ width, height });
          const seen = await game.page.evaluate(inspect);
          const larger = cells.find((cell) => cell.width <= width && cell.height <= height && cell.px * CELL_TOLERANCE > seen.cellPx);
          if (larger) seen.problems.push(`the board is smaller than at ${larger.width}x${larger.height}`);
          const hasRoom = height >= 740 || (height === 480 && name === 'gameover');
          if (seen.scrolls > 1 && hasRoom) seen.problems.push('the card scrolls');
          if (seen.hidesButtons && width === 640 && ['win', 'gameover'].includes(name)) seen.problems.push('a button is out of sight');
          problems.push(...seen.problems.map((problem) => `${name} at ${width}x${height}: ${problem}`));
          cells.push({ width, height, px: seen.cellPx });
        }
      }
      assert.deepEqual(problems, []);
    });
  }
}

test("at 720x1280, Cars' buttons are as large as on a phone of half the size", async (t) => {
  const game = await open(t, browser, 'clock=manual&game=cars', { viewport: { width: 720, height: 1280 }, ...STILL });
  const sizes = async () => Object.fromEntries(await game.page.locator('main button:visible').evaluateAll((buttons) => (
    buttons.map((button) => [button.dataset.click ?? button.dataset.hold, [button.offsetWidth, button.offsetHeight]]))));
  await game.call('start');
  const hud = await sizes();
  await show(game, ['shop']);
  assert.deepEqual(Object.entries({ ...hud, ...await sizes() }).filter(([, size]) => Math.min(...size) < 96), []);
  assert.ok(hud.spawn[0] >= 200 && hud.spawn[1] >= 100, `${hud.spawn}`);
});

test("text follows the browser's font size, and still fits", async (t) => {
  const game = await open(t, browser, 'clock=manual&game=cars', { viewport: { width: 480, height: 900 }, isShared: false, ...STILL });
  const fontPx = (selector) => game.page.locator(selector).first().evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  const measure = async () => {
    await show(game, [['start']]);
    const inPlay = await fontPx('.progress p');
    await show(game, ['shop']);
    return [inPlay, await fontPx('.offer p')];
  };
  const usual = await measure();
  await (await game.page.context().newCDPSession(game.page)).send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await game.frames(3);
  const large = await measure();
  assert.ok(large[0] > 1.1 * usual[0] && large[1] > 1.49 * usual[1], `${usual} to ${large}`);
  await game.call('setMoney', 1_234_567);
  await game.page.setViewportSize({ width: 360, height: 640 });
  assert.deepEqual((await game.page.evaluate(inspect)).problems, []);
});

test('with forced colours, the chosen mode and the undo pins can be seen', async (t) => {
  const game = await open(t, browser, 'clock=manual&game=clay&seed=1', { forcedColors: 'active', isShared: false });
  const fills = (selector) => game.page.locator(selector).evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
  const [classic, roomy, daily] = await fills('[aria-pressed]');
  assert.ok(classic !== roomy && roomy === daily, `${[classic, roomy, daily]}`);
  await show(game, [['start'], ['press', 'a'], ['tick', 1], ['press', 's'], ['press', 'z']]);
  const [first, second, spent] = await fills('.pins i');
  assert.ok(first === second && second !== spent, `${[first, second, spent]}`);
});

// A smoke test of every game in Firefox, on WebGL2. It has WebGL only in a window, so it gets a display.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { launch } from 'puppeteer-core';
import { RELEASED_GAMES, difference, display, onPath, serve } from './harness.mjs';

test('Firefox plays every game on WebGL2', async (t) => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? onPath('firefox-esr') ?? onPath('firefox'),
    headless: false,
    timeout: 120_000,
    defaultViewport: { width: 360, height: 560 },
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'ui.prefersReducedMotion': 1 },
    env: { ...process.env, ...await display(t) },
  });
  try {
    const [page, problems] = [await browser.newPage(), []];
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => problems.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    await page.goto(`${await serve(t)}/dist/index.html?test=1&clock=manual&seed=1&quality=low&renderer=webgl2`);
    await page.waitForSelector('html[data-ready="1"]');

    /** The middle of the board, where there is no interface. */
    const look = async () => {
      const state = await page.evaluate(async () => {
        __toy.tick(1);
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        return __toy.getState();
      });
      return { state, picture: PNG.sync.read(Buffer.from(await page.screenshot({ clip: { x: 20, y: 150, width: 320, height: 290 } }))) };
    };
    for (const name of RELEASED_GAMES) {
      await page.evaluate((value) => postMessage({ squishbox: 1, command: 'game', value }, '*'), name);
      await page.waitForFunction((name) => __toy.getState().game === name, {}, name);
      await page.click('[data-click="play"]');
      const before = await look();
      for (const key of ['ArrowLeft', ' ', 'ArrowDown', ' ', ' ']) await page.keyboard.press(key);
      const { state, picture } = await look();
      assert.deepEqual([state.renderer, state.running, state.hash === before.state.hash], ['webgl2', true, false], name);
      assert.ok(difference(before.picture, picture) > 0.5, `${name} is drawn`);
    }
    assert.deepEqual(problems, []);
  } finally {
    await browser.close();
  }
});

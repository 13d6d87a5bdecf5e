// What phones, Safari and real drivers do, injected into Chromium.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { installGpuCounters, trackGpuMemory } from './gpu-counters.mjs';
import { BACKENDS, PAGE_URL, RELEASED_GAMES, launch, open, watchedPage } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

const SMALL = { viewport: { width: 360, height: 400 }, reducedMotion: 'reduce', isShared: false };

test('a browser that is too old is told which are new enough, and so is its host', async (t) => {
  for (const lack of [() => { delete window.DecompressionStream; }, () => { CSS.supports = () => false; }]) {
    const { page } = await watchedPage(t, browser, { init: `(${lack})(); addEventListener('message', ({ data }) => { window.heard = data; });` });
    await page.goto(PAGE_URL);
    assert.match(await page.getByRole('alert').textContent(), /too old.*Safari 16\.4/s);
    await page.waitForFunction(() => window.heard?.event === 'error');
    assert.equal(await page.getByRole('progressbar').count(), 0);
  }
});

test('nothing is sized by the height of the viewport, which a phone counts from under its toolbar', () => {
  const styles = readFileSync(new URL(PAGE_URL), 'utf8').match(/<style>.*?<\/style>/gs).join('');
  assert.ok(styles.includes('.card'));
  assert.equal(styles.match(/[\d.]+l?v(h|b|min|max)\b/g), null);
});

test('WebGL2 takes flat varyings from the first vertex where it can', async (t) => {
  const init = () => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    const extension = { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL(mode) { window.provokingVertex = mode; } };
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'WEBGL_provoking_vertex' ? extension : getExtension.call(this, name);
    };
  };
  const { page } = await open(t, browser, 'game=2048&clock=manual&renderer=webgl2', { ...SMALL, init });
  assert.equal(await page.evaluate(() => window.provokingVertex), 0x8e4d);
});

/** Runs in the page first: keeps the device, and spoils the shaders that are made once `window.spoils` is set. */
function spoilableDevice() {
  const { createShaderModule } = GPUDevice.prototype;
  GPUDevice.prototype.createShaderModule = function (descriptor) {
    window.device = this;
    return createShaderModule.call(this, window.spoils ? { code: 'fn broken(' } : descriptor);
  };
}

const FAULTS = {
  'a shader that will not compile': async (game) => {
    await game.page.evaluate(() => { window.spoils = true; });
    await game.switchTo('2048');
    await game.switchTo('jelly');
  },
  ...Object.fromEntries(['GPUInternalError', 'GPUOutOfMemoryError'].map((kind) => [kind, ({ page }) => page.evaluate((kind) => {
    window.device.dispatchEvent(new GPUUncapturedErrorEvent('uncapturederror', { error: new window[kind]('injected') }));
  }, kind)])),
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`after ${name} on WebGPU, the same game goes on in WebGL2`, async (t) => {
    const game = await open(t, browser, 'clock=manual&quality=low', { ...SMALL, draws: true, init: spoilableDevice, allow: /changing to WebGL2|WGSL|Invalid/ });
    await game.startWith(['ZZZZ......'], 'T');
    const { hash, renderer } = await game.state();
    await fault(game);
    await game.page.waitForFunction(() => __toy.getState().renderer === 'webgl2');
    await game.call('start');
    assert.deepEqual([renderer, (await game.state()).hash, await game.colourOfCell(await game.picture(), 1, 19)], ['webgpu', hash, 'red']);
  });
}

for (const renderer of BACKENDS) {
  test(`${renderer}: resizes and switches leave no GPU memory behind`, async (t) => {
    const game = await open(t, browser, `game=2048&clock=manual&quality=high&renderer=${renderer}`, { ...SMALL, init: trackGpuMemory });
    const resize = (side) => game.page.evaluate(async (side) => {
      document.querySelector('canvas').style = `width: ${side}px; height: ${side}px`;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }, side);
    const liveAfter = async (games, sides) => {
      for (const name of games) await game.switchTo(name);
      for (const side of sides) await resize(side);
      // WebGL2 frees an object at the first frame after the GPU has finished with it.
      for (let frame = 0; frame < 3; frame++) await game.call('tick', 0).then(() => game.call('getSpringHash')).then(() => game.page.screenshot());
      return game.page.evaluate(() => window.liveGpuMemory());
    };
    const first = await liveAfter(['jelly'], [40, 32]);
    assert.ok(first.objects > 20);
    assert.deepEqual(await liveAfter(['clay', '2048', 'jelly'], [33, 34, 35, 36, 37, 32]), first);
  });

  test(`${renderer}: stats=1 shows the device and its true draw calls, and copies them`, async (t) => {
    const options = { ...SMALL, draws: true, init: installGpuCounters, permissions: ['clipboard-read', 'clipboard-write'] };
    const game = await open(t, browser, `game=2048&stats=1&quality=high&renderer=${renderer}`, options);
    await game.page.waitForFunction(() => {
      __toy.getSpringHash();
      return /ms/.test(document.getElementById('device-frame')?.textContent) && /ms|no timer/.test(document.getElementById('device-gpu').textContent);
    });
    const draws = await game.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const [frames, before] = [__toy.getState().frames, gpuCounters.draws];
      __toy.getSpringHash();
      await new Promise(requestAnimationFrame);
      return (gpuCounters.draws - before) / (__toy.getState().frames - frames);
    });
    // WebGL2's name for the adapter is far wider than the panel.
    assert.ok(await game.page.getByRole('region', { name: 'Device stats' }).evaluate((panel) => panel.scrollWidth <= panel.clientWidth));
    await game.page.getByRole('button', { name: 'Copy' }).click();
    await game.page.getByRole('button', { name: 'Copied!' }).waitFor();
    const text = await game.page.evaluate(() => navigator.clipboard.readText());
    assert.match(text, new RegExp(`Adapter: .*swiftshader.*\\nBack end: ${renderer}\\nFrame time: [\\d.]+ ms\\nGPU time: .*\\nScaler step: 1 of 9`, 'i'));
    // wgpu takes one more draw to put a WebGL2 picture on the canvas.
    assert.ok([0, 1].includes(draws - Number(text.match(/Draw calls: (\d+)/)[1])), `${draws} in ${text}`);
  });
}

test('each game is built over many frames behind a bar that only rises, and answers meanwhile', async (t) => {
  // With a clock that races, a frame has time for one step only, however fast this machine is.
  const init = () => {
    const now = performance.now.bind(performance);
    let ahead = 0;
    performance.now = () => now() + (ahead += window.races ? 3 : 0);
  };
  const { page } = await open(t, browser, 'game=2048&quality=low', { ...SMALL, init });
  for (const name of RELEASED_GAMES.filter((name) => name !== '2048')) {
    const { shown, cards } = await page.evaluate(async (value) => {
      const [view, shown, cards] = [document.getElementById('loading'), [], new Set()];
      window.races = true;
      postMessage({ squishbox: 1, command: 'game', value }, '*');
      while (!view.checkVisibility()) await new Promise(requestAnimationFrame);
      for (; view.checkVisibility(); await new Promise(requestAnimationFrame)) {
        shown.push(Number(view.ariaValueNow));
        cards.add(`${__toy.getState().game} ${__toy.getState().card}`);
      }
      return { shown, cards: [...cards] };
    }, name);
    assert.deepEqual([shown, cards], [shown.toSorted((a, b) => a - b), [`${name} start`]]);
    assert.ok(new Set(shown).size > 8 && shown[0] < 20 && shown.at(-1) > 80, `${name}: ${shown}`);
  }
});

test('audio that runs with a frozen clock is rebuilt at the next gesture, and sound audio is not', async (t) => {
  const init = () => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() { super(); window.contexts.push(this); }
      get currentTime() { return this.frozenAt ?? super.currentTime; }
    };
  };
  const { page } = await open(t, browser, 'clock=manual&quality=low', { ...SMALL, init });
  const statesAfterPress = async () => {
    await page.waitForTimeout(1200);
    await page.keyboard.press('q');
    await page.waitForFunction(() => window.contexts.at(-1).currentTime > 0 && window.contexts.slice(0, -1).every(({ state }) => state === 'closed'));
    return page.evaluate(() => window.contexts.map(({ state }) => state));
  };
  await page.keyboard.press('q');
  assert.deepEqual(await statesAfterPress(), ['running']);
  await page.evaluate(() => { window.contexts[0].frozenAt = window.contexts[0].currentTime; });
  assert.deepEqual(await statesAfterPress(), ['closed', 'running']);
});

test('a pad with no standard mapping does nothing until it is taught, hat switch and all', async (t) => {
  const init = () => {
    window.pad = { id: 'odd', connected: true, mapping: '', axes: [0, 0, -1, 1.286], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  };
  const game = await open(t, browser, 'clock=manual&quality=low&seed=1', { ...SMALL, init });
  const tap = async (list, index, value) => {
    await game.frames();
    const rest = await game.page.evaluate(([list, index, value]) => window.pad[list].splice(index, 1, value)[0], [list, index, value]);
    await game.frames();
    await game.page.evaluate(([list, index, rest]) => { window.pad[list][index] = rest; }, [list, index, rest]);
    await game.frames();
  };
  const HAT_LEFT = 5 / 7;
  await tap('buttons', 9, { pressed: true });
  assert.equal((await game.state()).card, 'start');
  await game.choose('Settings');
  for (const [row, shown, ...control] of [['pad.left', 'Hat left', 'axes', 3, HAT_LEFT], ['pad.start', 'Button 2', 'buttons', 2, { pressed: true }]]) {
    await game.forgetLastClick();
    await game.page.locator(`[data-click="${row}"]`).first().click();
    await tap(...control);
    assert.equal(await game.page.locator(`[data-click="${row}"]`).first().textContent(), shown);
  }
  await tap('buttons', 2, { pressed: true });
  await tap('buttons', 2, { pressed: true });
  const [col] = await game.place();
  await tap('axes', 3, HAT_LEFT);
  assert.deepEqual([(await game.state()).card, (await game.place())[0]], [null, col - 1]);
});

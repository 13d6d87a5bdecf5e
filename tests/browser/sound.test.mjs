// The page's own WebAudio graph, rendered offline so that a busy machine cannot change what is heard.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { BLOCK, Game, board, launch, open } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

function recordAudio() {
  window.contexts = [];
  window.AudioContext = function () {
    const context = new OfflineAudioContext(1, 48_000 * 4, 48_000);
    context.seconds = 0;
    Object.defineProperties(context, { currentTime: { get: () => context.seconds }, state: { value: 'running' } });
    window.contexts.push(context);
    return context;
  };
  window.loudest = async (fromSeconds, toSeconds) => {
    window.recording ??= (await window.contexts[0].startRendering()).getChannelData(0);
    return window.recording.subarray(fromSeconds * 48_000, toSeconds * 48_000).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  };
}

const at = (game, seconds) => game.page.evaluate((seconds) => { window.contexts[0].seconds = seconds; }, seconds);
const loudest = (game, from, to) => game.page.evaluate((range) => window.loudest(...range), [from, to]);

test('sound starts at the first real gesture, and mute is obeyed and remembered', async (t) => {
  const game = await open(t, browser, 'clock=manual', { init: recordAudio });
  await game.call('start');
  await game.page.evaluate(() => window.dispatchEvent(new KeyboardEvent('keydown', { key: 'x' })));
  assert.equal(await game.page.evaluate(() => window.contexts.length), 0);

  await game.page.keyboard.press('q');
  await at(game, 1);
  await game.page.keyboard.press('Space');
  await at(game, 2);
  await game.page.getByRole('button', { name: 'Mute' }).click();
  await game.page.keyboard.press('Space');
  assert.equal(await game.page.evaluate(() => window.contexts.length), 1);
  assert.deepEqual([await loudest(game, 0, 1), await loudest(game, 1, 2) > 0.25, await loudest(game, 2, 4)], [0, true, 0]);

  await game.page.reload();
  await Game.inside(game.page, game.page);
  assert.ok(await game.page.getByRole('button', { name: 'Unmute' }).isVisible());
});

test('a pile-up of four-line clears stays under full scale', async (t) => {
  const game = await open(t, browser, 'clock=manual', { init: recordAudio });
  await game.page.keyboard.press('q');
  await game.page.evaluate((rows) => {
    for (let round = 0; round < 8; round++) {
      window.contexts[0].seconds = 0.5 + round * 0.21;
      __toy.setBoard(rows);
      __toy.spawn('I', { col: 7, row: 0, rotation: 1, golden: true });
      for (const key of [' ', 'x', 'ArrowLeft', 'c', ' ']) __toy.press(key);
    }
  }, board(BLOCK));
  const peak = await loudest(game, 0, 4);
  assert.ok(peak > 0.3 && peak < 0.95, `${peak}`);
});

test('it plays through a real AudioContext, and in silence without one', async (t) => {
  const countStarts = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.starts = 0;
    AudioBufferSourceNode.prototype.start = function (when) { window.starts++; start.call(this, when); };
  };
  for (const [init, starts] of [[countStarts, 2], [() => { window.starts = 0; delete window.AudioContext; }, 0]]) {
    const game = await open(t, browser, 'clock=manual', { init });
    for (const key of ['q', 'x', 'Space']) await game.page.keyboard.press(key);
    assert.deepEqual([await game.page.evaluate(() => window.starts), (await game.state()).score > 0], [starts, true]);
  }
});

test('the cars have music from the first gesture, until its own switch stops it', async (t) => {
  const game = await open(t, browser, 'game=cars&clock=manual&quality=low', { init: recordAudio, viewport: { width: 360, height: 480 } });
  await game.page.keyboard.press('Enter');
  await at(game, 2);
  await game.page.getByRole('button', { name: 'Music' }).click();
  assert.deepEqual([await loudest(game, 1, 2) > 0.1, await loudest(game, 2.6, 4), (await game.state()).muted], [true, 0, false]);
});

test('the volume slider scales every sound, down to silence', async (t) => {
  const peaks = [];
  for (const volume of ['100', '50', '0']) {
    const game = await open(t, browser, 'clock=manual&seed=1&quality=low', { init: recordAudio, reducedMotion: 'reduce' });
    await game.choose('Settings');
    await game.page.getByRole('slider', { name: 'Volume' }).fill(volume);
    await game.choose('Done');
    await game.call('start');
    await at(game, 1);
    await game.call('press', ' ');
    peaks.push(await loudest(game, 1, 2));
  }
  assert.ok(peaks[0] > 0.25 && Math.abs(peaks[1] / peaks[0] - 0.25) < 0.08 && peaks[2] === 0, String(peaks));
});

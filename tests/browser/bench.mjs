// Prints frame times in software rendering at 720x720, which stand for GPU work and not for any real
// GPU, with draw calls and triangles. Then the wasm's own time for a frame, and its memory over 200 switches.

import assert from 'node:assert/strict';
import { installGpuCounters } from './gpu-counters.mjs';
import { BACKENDS, BLOCK, RELEASED_GAMES, board, launch, open } from './harness.mjs';

const MEASURE_MS = 4000;
const QUALITIES = ['high', 'medium', 'low'];
const SWITCHES = 200;

/** Runs in the page: fills a board, keeps all of it moving, and returns the means for a drawn frame. */
async function frameCost([rows, measureMs]) {
  const { game, time } = __toy.getState();
  const levels = (count) => Array.from({ length: count }, (_, index) => index);
  const tiles = () => __toy.setBoard(levels(4).map((row) => levels(4).map((col) => (col + row === 6 ? 0 : 2 << (4 * row + col) % 11))));
  const fill = {
    clay: tiles,
    2048: tiles,
    jelly: () => __toy.setBoard(rows),
    cars() {
      __toy.setMoney(2500);
      __toy.press('s');
      for (const side of [4, 5]) document.querySelector(`[data-click="buy-grid-${side}"]`).click();
      __toy.start();
      __toy.setBoard(levels(5).map((row) => levels(5).map((col) => 1 + (5 * row + col) % 15)));
    },
    mansion() {
      __toy.setMoney(6000);
      for (const key of 'eeeeeeee') __toy.press(key);
      const houses = [[14, 0, 0], [12, 3, 0], [11, 5, 0], [10, 3, 2], [9, 5, 2], [8, 0, 3], [7, 0, 5]];
      const isFree = (col, row) => (row > 3 && col > 1) || (row === 3 && col === 2) || (row === 4 && col === 2);
      const sheds = levels(49).filter((tile) => isFree(tile % 7, Math.floor(tile / 7))).map((tile) => [1 + tile % 6, tile % 7, Math.floor(tile / 7)]);
      __toy.setBoard([...houses, ...sheds].map(([level, col, row]) => ({ level, col, row })));
    },
  };
  // On a drag game's full board, asking for more makes everything wobble.
  const slide = (frame) => {
    tiles();
    __toy.press(frame % 2 ? 'ArrowRight' : 'ArrowDown');
  };
  const poke = (frame) => {
    __toy.spawn('T');
    __toy.poke(frame % 9, 5 + (frame * 7) % 15);
  };
  const stir = { jelly: poke, clay: slide, 2048: slide }[game] ?? (() => __toy.press(' '));
  const run = async (milliseconds) => {
    const [began, first] = [performance.now(), __toy.getState().frames];
    Object.assign(gpuCounters, { draws: 0, triangles: 0 });
    for (let frame = 0; performance.now() - began < milliseconds; frame++) {
      if (time === null) stir(frame);
      await new Promise(requestAnimationFrame);
    }
    const frames = __toy.getState().frames - first;
    return [performance.now() - began, gpuCounters.draws, gpuCounters.triangles].map((total) => Math.round(total / frames));
  };
  if (time === null) {
    __toy.start();
    fill[game]();
  }
  await run(2500);
  return run(measureMs);
}

async function inFreshBrowser(query, viewport, measure) {
  const browser = await launch();
  const { page } = await open({ after() {} }, browser, `seed=1&${query}`, { viewport, draws: true, init: installGpuCounters });
  return measure(page).finally(() => browser.close());
}

async function frameTimes() {
  const fullBoard = board([...BLOCK, ...BLOCK, ...BLOCK, ...BLOCK]);
  const scenes = RELEASED_GAMES.flatMap((game) => [[`${game} demo`, `game=${game}&demo=1`], ...QUALITIES.map((quality) => [`${game}, full, ${quality}`, `game=${game}&quality=${quality}`])]);
  const table = {};
  for (const [name, query] of scenes.filter(([name]) => name.match(process.argv[2]))) {
    table[name] = {};
    for (const renderer of BACKENDS) {
      const [ms, draws, triangles] = await inFreshBrowser(`renderer=${renderer}&${query}`, { width: 720, height: 720 }, (page) => page.evaluate(frameCost, [fullBoard, MEASURE_MS]));
      Object.assign(table[name], { draws, triangles, [`${renderer} ms`]: ms });
    }
  }
  console.table(table);
}

/** Runs in the page: 20 rows wobble under 400 droplets. Frames are run back to back, and never reach the GPU. */
async function wasmFrame() {
  const rows = (full) => Array.from({ length: 20 }, (_, row) => (row < 20 - full ? 'ILL.ZZJJJS' : 'IOOTSSTTTI'));
  const [FRAMES, rounds] = [8, []];
  GPUQueue.prototype.submit = GPUQueue.prototype.writeBuffer = GPUCommandEncoder.prototype.finish = () => ({});
  const pass = Object.fromEntries(Object.keys(GPURenderPassEncoder.prototype).map((name) => [name, () => {}]));
  GPUCommandEncoder.prototype.beginRenderPass = () => pass;
  const frame = await new Promise((resolve) => { window.requestAnimationFrame = (callback) => resolve(callback) ?? 0; });
  for (let round = 0; round < 301; round++) {
    for (const key of ['x', 'r', 'r']) __toy.press(key);
    __toy.tick(2);
    __toy.setBoard(rows(7));
    __toy.spawn('O', { col: 0, row: -2 });
    __toy.press(' ');
    __toy.tick(0.5);
    __toy.setBoard(rows(0));
    for (let row = 0; row < 20; row += 4) __toy.poke(5, row);
    const began = performance.now();
    for (let count = 0; count < FRAMES; count++) {
      __toy.tick(1 / 60);
      frame(began);
    }
    rounds.push({ ms: Number(((performance.now() - began) / FRAMES).toFixed(2)), droplets: __toy.getState().droplets });
    await new Promise((resolve) => setTimeout(resolve));
  }
  return rounds.sort((a, b) => a.ms - b.ms)[rounds.length >> 1];
}

async function memory(page) {
  const session = await page.context().newCDPSession(page);
  const samples = [];
  for (let count = 1; count <= SWITCHES; count++) {
    const wasmBytes = await page.evaluate(async (value) => {
      postMessage({ squishbox: 1, command: 'game', value }, '*');
      while (__toy.getState().game !== value) await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return __toy.getState().wasmBytes;
    }, RELEASED_GAMES[count % RELEASED_GAMES.length]);
    if (count % 50 > 0) continue;
    await session.send('HeapProfiler.collectGarbage');
    const [{ usedSize }, { nodes }] = [await session.send('Runtime.getHeapUsage'), await session.send('Memory.getDOMCounters')];
    samples.push({ switches: count, 'wasm MiB': wasmBytes / 2 ** 20, 'JS MiB': Number((usedSize / 2 ** 20).toFixed(2)), nodes });
  }
  console.table(samples);
  assert.ok(samples.at(-1)['wasm MiB'] < 64 && samples.at(-1)['wasm MiB'] === samples[1]['wasm MiB']);
}

// An argument picks out the scenes whose names match it.
await frameTimes();
if ('wasm'.match(process.argv[2])) {
  console.log('a Jelly frame in wasm:', await inFreshBrowser('renderer=webgpu&clock=manual&quality=high', { width: 64, height: 64 }, (page) => page.evaluate(wasmFrame)));
}
for (const renderer of BACKENDS.filter((renderer) => `memory ${renderer}`.match(process.argv[2]))) {
  console.log(`memory on ${renderer}`);
  await inFreshBrowser(`renderer=${renderer}&clock=manual&quality=high`, { width: 64, height: 64 }, memory);
}

// Prints frame times in software rendering at 720x720, which stand for GPU work and not for any real GPU, with
// draw calls and triangles. Then the wasm's own time for a frame, how each game opens, and memory over time.

import assert from 'node:assert/strict';
import { installGpuCounters, trackGpuMemory } from './gpu-counters.mjs';
import { BACKENDS, BLOCK, PAGE_URL, RELEASED_GAMES, board, launch, open, watchedPage } from './harness.mjs';

const MEASURE_MS = 4000;
const QUALITIES = ['high', 'medium', 'low'];
const SWITCHES = 300;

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

async function inFreshBrowser(query, viewport, measure, init = installGpuCounters) {
  const browser = await launch();
  const { page } = await open({ after() {} }, browser, `seed=1&${query}`, { viewport, draws: true, init });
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
  if (Object.keys(table).length) console.table(table);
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
    __toy.tick(0.42);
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

/** Runs in the page first. Notes each long task, less the time in it that was spent waiting for the driver. */
function watchLongTasks() {
  const waits = [];
  for (const name of ['getProgramParameter', 'getShaderParameter', 'getProgramInfoLog', 'getShaderInfoLog', 'getParameter', 'getExtension', 'getSupportedExtensions']) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      const [began, answer] = [performance.now(), real.apply(this, values)];
      waits.push([began, performance.now() - began]);
      return answer;
    };
  }
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  window.takeLongestTask = () => {
    const waited = ({ startTime, duration }) => waits.filter(([at]) => at >= startTime && at < startTime + duration).reduce((sum, wait) => sum + wait[1], 0);
    const longest = (lengths) => Math.round(Math.max(0, ...lengths));
    const taken = tasks.splice(0);
    return `${longest(taken.map((task) => task.duration - waited(task)))} (${longest(taken.map((task) => task.duration))})`;
  };
}

async function opening() {
  console.log('Milliseconds. A longest task is without the driver, and then (with it). Under 50 shows as 0.');
  const table = {};
  for (const [index, game] of RELEASED_GAMES.entries()) {
    for (const renderer of BACKENDS) {
      const browser = await launch();
      const { page } = await watchedPage({ after() {} }, browser, { viewport: { width: 720, height: 720 }, draws: true, init: watchLongTasks });
      const measure = async (begin) => {
        const began = performance.now();
        await begin();
        await page.waitForFunction((game) => document.documentElement.matches(`[data-ready][data-theme="${game}"]:not([data-loading])`), page.game, { polling: 20 });
        await page.screenshot();
        return [Math.round(performance.now() - began), await page.evaluate(() => window.takeLongestTask())];
      };
      const next = RELEASED_GAMES[(index + 1) % RELEASED_GAMES.length];
      const [firstPicture, longest] = await measure(() => page.goto(`${PAGE_URL}?game=${page.game = game}&renderer=${renderer}&quality=high`));
      // A real key starts the sound, whose takes are then rendered too. The browser's time to open it is left out.
      await page.keyboard.press('q');
      await measure(() => {});
      const [, switching] = await measure(() => page.evaluate((value) => postMessage({ squishbox: 1, command: 'game', value }, '*'), page.game = next));
      Object.assign(table[`${game}, ${renderer}`] ??= {}, { 'first picture': firstPicture, 'longest task': longest });
      Object.assign(table[`${next}, ${renderer}`] ??= {}, { 'longest on a switch to it': switching });
      await browser.close();
    }
  }
  console.table(table, ['first picture', 'longest task', 'longest on a switch to it']);
}

/** Each switch comes with a resize, and each sample is taken in the same game at the same size. */
async function memory(page) {
  const session = await page.context().newCDPSession(page);
  const samples = [];
  for (let count = 1; count <= SWITCHES; count++) {
    const isSample = count % 50 === 0 || count === RELEASED_GAMES.length;
    const { wasmBytes, objects, webgpuBytes } = await page.evaluate(async ([value, side, frames]) => {
      postMessage({ squishbox: 1, command: 'game', value }, '*');
      while (__toy.getState().game !== value) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      document.querySelector('canvas').style = `width: ${side}px; height: ${side}px`;
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame).then(() => __toy.getSpringHash());
      return { ...__toy.getState(), ...window.liveGpuMemory() };
    }, [RELEASED_GAMES[count % RELEASED_GAMES.length], isSample ? 64 : 32 + count % 29, isSample ? 30 : 2]);
    if (!isSample) continue;
    await session.send('HeapProfiler.collectGarbage');
    const [{ usedSize }, { nodes }] = [await session.send('Runtime.getHeapUsage'), await session.send('Memory.getDOMCounters')];
    samples.push({ switches: count, 'wasm MiB': wasmBytes / 2 ** 20, 'JS MiB': Number((usedSize / 2 ** 20).toFixed(2)), nodes, 'GPU objects': objects, webgpuBytes });
  }
  console.table(samples);
  assert.ok(samples.at(-1)['wasm MiB'] < 64 && samples.at(-1)['wasm MiB'] === samples[2]['wasm MiB']);
  for (const column of ['GPU objects', 'webgpuBytes']) assert.equal(samples.at(-1)[column], samples[0][column], column);
}

// An argument picks out the scenes whose names match it.
await frameTimes();
if ('wasm'.match(process.argv[2])) {
  console.log('a Jelly frame in wasm:', await inFreshBrowser('renderer=webgpu&clock=manual&quality=high', { width: 64, height: 64 }, (page) => page.evaluate(wasmFrame)));
}
if ('opening'.match(process.argv[2])) await opening();
for (const renderer of BACKENDS.filter((renderer) => `memory ${renderer}`.match(process.argv[2]))) {
  console.log(`memory on ${renderer}`);
  await inFreshBrowser(`renderer=${renderer}&clock=manual&quality=high`, { width: 64, height: 64 }, memory, trackGpuMemory);
}

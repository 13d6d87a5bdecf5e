// Prints frame times in software rendering at 720x720, which stand for GPU work and not for any real
// GPU, and the page's memory over 200 game switches.

import assert from 'node:assert/strict';
import { BACKENDS, BLOCK, GAMES, board, launch, open } from './harness.mjs';

const MEASURE_MS = 5000;
const SWITCHES = 200;

/** Runs in the page: fills a board, keeps all of it moving, and returns the mean milliseconds per drawn frame. */
async function frameMs([rows, measureMs]) {
  const { game, time } = __toy.getState();
  const levels = (count) => Array.from({ length: count }, (_, index) => index);
  const fill = {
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
  // On a full board, asking for more makes everything wobble.
  const stir = game === 'jelly' ? (frame) => __toy.poke(frame % 9, 5 + (frame * 7) % 15) : () => __toy.press(' ');
  const run = async (milliseconds) => {
    const [began, first] = [performance.now(), __toy.getState().frames];
    for (let frame = 0; performance.now() - began < milliseconds; frame++) {
      if (time === null) stir(frame);
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - began) / (__toy.getState().frames - first);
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
  const { page } = await open({ after() {} }, browser, `seed=1&${query}`, { viewport });
  return measure(page).finally(() => browser.close());
}

async function frameTimes() {
  const fullBoard = board([...BLOCK, ...BLOCK, ...BLOCK, ...BLOCK]);
  const full = [...['high', 'medium', 'low'].map((quality) => ['jelly', quality]), ['cars', 'high'], ['mansion', 'high']];
  const scenes = [...GAMES.map((game) => [`${game} demo`, `game=${game}&demo=1`]), ...full.map(([game, quality]) => [`${game}, full, ${quality}`, `game=${game}&quality=${quality}`])];
  const table = {};
  for (const [name, query] of scenes.filter(([name]) => name.match(process.argv[2]))) {
    table[name] = {};
    for (const renderer of BACKENDS) {
      const ms = await inFreshBrowser(`renderer=${renderer}&${query}`, { width: 720, height: 720 }, (page) => page.evaluate(frameMs, [fullBoard, MEASURE_MS]));
      table[name][`${renderer} ms`] = Math.round(ms);
    }
  }
  console.table(table);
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
    }, GAMES[count % GAMES.length]);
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
for (const renderer of BACKENDS.filter((renderer) => `memory ${renderer}`.match(process.argv[2]))) {
  console.log(`memory on ${renderer}`);
  await inFreshBrowser(`renderer=${renderer}&clock=manual&quality=high`, { width: 64, height: 64 }, memory);
}

// Prints frame times in software rendering at 720x720. They stand for GPU work, not for any real GPU.

import { BACKENDS, BLOCK, board, launch, open } from './harness.mjs';

const MEASURE_MS = 5000;

/** Runs in the page: keeps a full board wobbling, and returns the mean milliseconds per drawn frame. */
async function frameMs([rows, measureMs]) {
  const run = async (milliseconds) => {
    const [began, first] = [performance.now(), __toy.getState().frames];
    for (let frame = 0; performance.now() - began < milliseconds; frame++) {
      if (rows) __toy.poke(frame % 9, 5 + (frame * 7) % 15);
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - began) / (__toy.getState().frames - first);
  };
  if (rows) {
    __toy.start();
    __toy.setBoard(rows);
  }
  await run(1500);
  return run(measureMs);
}

const fullBoard = board([...BLOCK, ...BLOCK, ...BLOCK, ...BLOCK]);
const table = {};
for (const [name, query, rows] of [...['jelly', 'clay', '2048'].map((game) => [`${game} demo`, `game=${game}&demo=1`]), ...['high', 'medium', 'low'].map((quality) => [`jelly, full, ${quality}`, `quality=${quality}`, fullBoard])]) {
  table[name] = {};
  for (const renderer of BACKENDS) {
    const browser = await launch();
    const game = await open({ after() {} }, browser, `renderer=${renderer}&seed=1&${query}`, { viewport: { width: 720, height: 720 } });
    table[name][`${renderer} ms`] = Math.round(await game.page.evaluate(frameMs, [rows, MEASURE_MS]));
    await browser.close();
  }
}
console.table(table);

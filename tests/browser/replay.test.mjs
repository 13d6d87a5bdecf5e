// Replays and captures: the page against the native binary, which `cargo test` has built.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { BACKENDS, GAMES, Game, PHONE, RELEASED_GAMES, ROOT, difference, launch, open, openSandboxed, serve, watchedPage } from './harness.mjs';
import { show } from './screens.mjs';

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), 'squishbox-'));
after(() => browser.close());
after(() => rmSync(folder, { recursive: true }));

const squishbox = (...words) => execFileSync(resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/squishbox'), words, { encoding: 'utf8' });
const fixture = (name) => join(ROOT, `tests/replays/${name}.json`);

test('a game played in real time is saved, gives its hash natively, and is watched to the same end', async (t) => {
  const { page } = await watchedPage(t, browser, { viewport: { width: 360, height: 480 } });
  await page.goto(`${await serve(t)}/dist/index.html?test=1&quality=low`);
  const game = await Game.inside(page, page);
  for (const key of ['Enter', 'ArrowLeft', 'x', 'c', 'ArrowDown', 'p', 'p', 'ArrowRight']) await page.keyboard.press(key, { delay: 120 });
  while (!(await game.state()).gameOver) await page.keyboard.press('Space');
  const { hash, score } = await game.state();

  const [download] = await Promise.all([page.waitForEvent('download'), game.choose('Save replay')]);
  const native = JSON.parse(squishbox('replay', await download.path()));
  assert.deepEqual([download.suggestedFilename(), native.hash, native.score], ['jelly-replay.json', hash, score]);

  await game.choose('Watch replay');
  assert.match(await game.text('.scrubber p'), /^\d+:\d\d \/ \d+:\d\d$/);
  await game.call('tick', 600);
  assert.equal((await game.state()).hash, hash);
  await game.choose('Close');
  assert.ok(await game.isVisible('#card-gameover'));
});

test('the page opens a chosen or dropped replay, and says why it will not open a bad one', async (t) => {
  const game = await open(t, browser, 'game=2048&clock=manual');
  await game.call('start');
  await game.call('press', 'Escape');
  await game.choose('Games');
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), game.choose('Open a file')]);
  const marked = readFileSync(fixture('2048'), 'utf8').replace('{"slide":"left"}', '"<img id=injected>"');
  await chooser.setFiles({ name: 'bad.json', mimeType: 'application/json', buffer: Buffer.from(marked) });
  assert.match(await game.text('#card-notice p'), /action 1 is not one of this game's: "<img id=injected>"/);

  await game.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'good.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, `\ufeff${readFileSync(fixture('2048'), 'utf8').replaceAll('\n', '\r\n')}`);
  await game.page.getByRole('button', { name: '1x' }).click();
  await game.call('tick', 3.1);
  assert.equal((await game.state()).hash, JSON.parse(readFileSync(fixture('hashes')))['2048']);
});

test('on a phone, a finger chooses Zen, undoes, scrubs the replay and plays on from there', async (t) => {
  const game = await open(t, browser, 'game=jelly&clock=manual&seed=1', { ...PHONE, isShared: false });
  const tap = async (name) => {
    await game.call('tick', 0.5);
    await game.page.getByRole('button', { name }).last().tap();
  };
  await tap('Zen');
  await tap(/^Play$/);
  for (let piece = 0; piece < 5; piece++) await show(game, [['tick', 2], ['press', ' ']]);
  await tap('Undo');
  const { mode, undos, redos } = await game.state();
  assert.deepEqual([mode, undos, redos, new URL(game.page.url()).searchParams.get('mode')], ['zen', 4, 1, 'zen']);

  for (const name of ['Pause', 'Games', 'Watch replay']) await tap(name);
  await game.call('tick', 0.5);
  const track = await game.page.locator('.scrubber input').boundingBox();
  await game.page.touchscreen.tap(track.x + 0.45 * track.width, track.y + track.height / 2);
  assert.equal((await game.state()).stats.pieces, 2);
  await tap('Play from here');
  await game.call('tick', 0.5);
  await game.page.locator('#card-confirm .plain').last().tap();
  assert.deepEqual([(await game.state()).card, JSON.parse(await game.call('getReplay')).practice], ['pause', true]);
});

test('in a sandbox, the replay is shown as text', async (t) => {
  const game = await openSandboxed(t, browser, 'game=2048&clock=manual');
  for (const key of ['Enter', 'ArrowLeft', 'Escape']) await game.call('press', key);
  await game.choose('Games');
  await game.choose('Save replay');
  assert.equal(await game.frame.locator('textarea').inputValue(), await game.call('getReplay'));
});

test('pinned scenes give the native rules hash, spring hash and sleep step', async (t) => {
  const game = await open(t, browser, 'game=2048&clock=manual&quality=high', { viewport: { width: 64, height: 64 } });
  const [springs, hashes] = [join(ROOT, 'tests/golden/springs.json'), fixture('hashes')].map((path) => JSON.parse(readFileSync(path)));
  const found = await game.page.evaluate((texts) => texts.map((text) => {
    __toy.openReplay(text);
    __toy.tick(JSON.parse(text).endUs / 1e6);
    const [springHash, { hash }] = [__toy.getSpringHash(), __toy.getState()];
    let sleepStep = 0;
    for (__toy.tick(1 / 120); !__toy.getState().sleeping && sleepStep < 2000; __toy.tick(1 / 120)) sleepStep++;
    return { springHash, sleepStep, hash };
  }), RELEASED_GAMES.map((name) => readFileSync(fixture(name), 'utf8')));
  assert.deepEqual(found, RELEASED_GAMES.map((name) => ({ ...springs[name], hash: hashes[name] })));
});

test('the command passes every demo as WebGPU and WebGL2 draw it', async (t) => {
  for (const renderer of BACKENDS) {
    const game = await open(t, browser, `renderer=${renderer}&demo=1&t=1.7`, { viewport: { width: 360, height: 360 }, draws: true });
    for (const name of GAMES) {
      await game.page.evaluate((value) => postMessage({ squishbox: 1, command: 'game', value }, '*'), name);
      await game.page.waitForFunction((name) => __toy.getState().game === name, name);
      const [picture, path] = [await game.picture(), join(folder, `${name}.png`)];
      if (renderer !== BACKENDS[0]) assert.ok(difference(picture, PNG.sync.read(readFileSync(path))) < 1, name);
      writeFileSync(path, PNG.sync.write(picture));
      squishbox('render', '--game', name, '--t', '1.7', '--check', path);
    }
  }
});

for (const renderer of BACKENDS) {
  test(`${renderer}: the last card makes a clip that moves, and the game comes back`, async (t) => {
    const game = await open(t, browser, `game=2048&seed=1&clock=manual&renderer=${renderer}`, { draws: true });
    await game.page.evaluate(() => {
      __toy.start();
      for (let turn = 0; !__toy.getState().card; turn++) {
        __toy.press('asdw'[turn % 4]);
        __toy.tick(0.5);
      }
      __toy.tick(3);
    });
    const before = await game.picture();
    await game.choose('Make a clip');
    const [download] = await Promise.all([game.page.waitForEvent('download'), game.choose('Save clip')]);
    const shown = await game.page.locator('.share-image').evaluate((image) => [image.naturalWidth, image.src.split(',')[1]]);
    assert.deepEqual([download.suggestedFilename(), ...shown], ['2048-clip.gif', 432, readFileSync(await download.path(), 'base64')]);
    const decoded = execFileSync('ffmpeg', ['-v', 'error', '-i', await download.path(), '-f', 'framemd5', '-'], { encoding: 'utf8' });
    const hashes = decoded.match(/[0-9a-f]{32}$/gm);
    assert.ok(hashes.length === 60 && new Set(hashes).size > 30, decoded);
    await game.choose('Back');
    assert.ok(difference(before, await game.picture()) < 1);
  });
}

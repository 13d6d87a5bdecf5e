// A host page that talks to the game in a sandboxed frame.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { BACKENDS, Game, difference, launch, openSandboxed, serve, watchedPage } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

/** Posts messages from the host, and returns the reply to the last. */
function post(page, ...messages) {
  return page.evaluate((messages) => new Promise((resolve) => {
    addEventListener('message', ({ data }) => data.id === messages.at(-1).id && resolve(data));
    for (const message of messages) frames[0].postMessage(message, '*');
  }), messages);
}

const command = (page, command, value) => post(page, { squishbox: 1, id: String(Math.random()), command, value });

test('the sample host starts, scores, pauses, switches games and keeps the save', async (t) => {
  const { page } = await watchedPage(t, browser, { viewport: { width: 480, height: 640 }, allow: /(embed|squishbox)\.js/ });
  const says = (text) => page.locator('output').filter({ hasText: text }).waitFor();
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const state = () => page.evaluate('game.send("getState")');
  await page.goto(`${await serve(t)}/docs/embed.html`);
  await says('Ready');
  await click('Start');
  await page.evaluate('for (let drop = 0; drop < 20; drop++) { game.send("keydown", " "); game.send("keyup", " "); }');
  await says(/Game over, with \d+/);
  await click('Restart');
  await says('Score: 0');
  await click('Pause');
  assert.equal((await state()).running, false);
  await click('Resume');
  assert.equal((await state()).running, true);

  await click('2048');
  await click('Start');
  for (let move = 0; (await state()).score === 0; move++) await page.keyboard.press(['ArrowLeft', 'ArrowDown', 'ArrowRight'][move % 3], { delay: 150 });
  await click('Pause');
  const { best } = await state();
  await page.reload();
  await says('Ready');
  assert.equal((await state()).best, best);
});

test('the element loads as it nears the screen, pauses out of view, and answers in promises', async (t) => {
  const { page } = await watchedPage(t, browser, { allow: /squishbox\.js/ });
  await page.goto(`${await serve(t)}/blank`);
  await page.evaluate(async () => {
    document.body.innerHTML = '<p style="height:2000px"></p><squish-box game="2048" games="2048" title="<b>Tiles" quality="low"></squish-box>';
    window.heard = [];
    await import('/dist/squishbox.js');
    for (const name of ['ready', 'play', 'stop']) document.querySelector('squish-box').on(name, ({ game }) => heard.push(`${name} ${game}`));
    await new Promise((resolve) => setTimeout(resolve, 200));
  });
  assert.equal(page.frames().length, 1);
  const box = page.locator('squish-box');
  await box.scrollIntoViewIfNeeded();
  await page.waitForFunction(() => heard.length === 1);
  const [, frame] = page.frames();
  assert.deepEqual([await frame.title(), await frame.locator('main h1').textContent(), await frame.evaluate(() => origin)], ['<b>Tiles', '<b>Tiles', 'null']);
  assert.equal(await box.evaluate((box) => box.send('game', 'clay').catch(({ message }) => message)), 'game: the games are: 2048');
  await box.evaluate((box) => box.send('start'));
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForFunction(() => heard.length === 3);
  assert.deepEqual([await page.evaluate(() => heard), (await box.evaluate((box) => box.send('getState'))).card], [['ready 2048', 'play 2048', 'stop 2048'], 'pause']);
  assert.match(await box.evaluate((box) => [box.send('getState').catch(String), box.remove()][0]), /left the page/);
});

test('malformed messages get an error, and those of other windows are ignored', async (t) => {
  const game = await openSandboxed(t, browser, 'game=2048');
  const { page } = game;
  await game.call('start');
  await game.call('setBoard', [[2, 2, 0, 0], ...Array(3).fill([0, 0, 0, 0])]);
  await game.call('press', 'ArrowLeft');
  await game.frames();
  const [{ run, ...ready }, ...others] = await page.evaluate(() => window.heard);
  assert.deepEqual([ready, others], [{ squishbox: 1, event: 'ready', value: { game: '2048', renderer: 'webgpu' }, game: '2048', mode: 'classic' }, []]);
  assert.match(run, /^[0-9a-f]{16}$/);

  const pause = { squishbox: 1, id: 'stranger', command: 'pause' };
  await game.frame.evaluate((pause) => postMessage(pause, '*'), pause);
  await page.evaluate((pause) => document.body.appendChild(document.createElement('iframe')).contentWindow
    .eval(`parent.frames[0].postMessage(${JSON.stringify(pause)}, '*')`), pause);
  const { result } = await post(page, null, 'pause', { command: 'pause' }, { ...pause, squishbox: '1' }, { squishbox: 1, id: 0, command: 'getState' });
  assert.deepEqual([result.running, await page.evaluate(() => window.heard.map(({ event, id }) => event ?? id))], [true, ['ready', 'play', 0]]);

  for (const [name, value, error] of [[undefined, 1, /command must be/], [7n, 1, /command must be/], ['keydown', NaN, /key must be/], ['game', '<b>', /the games are/], ['seek', 1, /demo/]]) {
    assert.match((await command(page, name, value)).error, error);
  }
});

test('a save from the host never touches the storage of a page that has some', async (t) => {
  const { page } = await watchedPage(t, browser, { init: () => localStorage.setItem('squishbox.2048.best.classic', '8') });
  await page.goto(`${await serve(t)}/dist/index.html?test=1&game=2048&clock=manual&seed=1`);
  const game = await Game.inside(page, page);
  const value = { squishboxSave: 1, numbers: { '2048.best.classic': 12 } };
  await page.evaluate((value) => postMessage({ squishbox: 1, command: 'importSave', value }, '*'), value);
  await page.waitForFunction(() => __toy.getState().best === 12);
  await page.evaluate(() => { for (const key of 'aasdsasdsasdsasd') { __toy.press(key); __toy.tick(1); } });
  assert.ok((await game.state()).best > 12);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { 'squishbox.2048.best.classic': '8' });
});

test('a host that cannot have the game is told so, and gets its answer', async (t) => {
  const { page } = await watchedPage(t, browser, { init: () => {
    delete Navigator.prototype.gpu;
    HTMLCanvasElement.prototype.getContext = () => null;
  } });
  await page.goto(await serve(t));
  assert.match((await command(page, 'start')).error, /WebGL2/);
  assert.equal(await page.evaluate(() => window.heard[0].event), 'error');
});

for (const renderer of BACKENDS) {
  test(`${renderer}: a seek is answered once drawn, with the same bytes from either side`, async (t) => {
    const game = await openSandboxed(t, browser, `renderer=${renderer}&demo=1&t=1.7`, { draws: true });
    const direct = await game.picture();
    const seek = async (seconds) => {
      assert.equal((await command(game.page, 'seek', seconds)).result, null);
      return game.screenshot();
    };
    assert.ok(difference(direct, await seek(3)) > 1);
    assert.equal(difference(direct, await seek(1.7)), 0);
    await command(game.page, 'seek', 0.4);
    assert.equal(difference(direct, await seek(1.7)), 0);
    assert.match((await command(game.page, 'seek', NaN)).error, /seconds/);
  });
}

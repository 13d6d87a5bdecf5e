// What real fingers, mice and keyboards do that the press model in Rust cannot see.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, test } from 'node:test';
import { Game, PHONE, WEBGPU_FLAGS, launch, open, openSandboxed, serve, watchedPage } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

const STILL_PHONE = { ...PHONE, reducedMotion: 'reduce', isShared: false };

async function middle(game, selector) {
  const { x, y, width, height } = await game.frame.locator(selector).last().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Touches on a clock of their own, so that a slow machine cannot make a double tap two taps. */
async function touchScreen(game) {
  const session = await game.page.context().newCDPSession(game.page);
  const screen = {
    seconds: Date.now() / 1000,
    async send(type, ...touchPoints) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: screen.seconds += 0.03 });
      await game.frames(1);
    },
    async stroke(from, dx = 0, dy = 0) {
      await screen.send('touchStart', from);
      for (const share of dx || dy ? [0.1, 0.4, 1, 1, 1] : []) await screen.send('touchMove', { x: from.x + dx * share, y: from.y + dy * share });
      await screen.send('touchEnd');
    },
  };
  return screen;
}

test('a finger that scrolls from a slider only scrolls, and one that goes along it moves it', async (t) => {
  const game = await open(t, browser, 'clock=manual&game=cars', STILL_PHONE);
  const screen = await touchScreen(game);
  await game.choose('Edit mode');
  const stored = () => game.page.evaluate(() => localStorage['squishbox.cars.edit.startingCoins']);
  await screen.stroke(await middle(game, '[data-slider="startingCoins"]'), 4, -60);
  assert.equal(await stored(), undefined);
  assert.ok(await game.page.locator('.list').evaluate((list) => list.scrollTop > 20));

  await game.page.waitForTimeout(500);
  await game.page.locator('.list').evaluate((list) => list.scrollTo(0, 0));
  await screen.stroke(await middle(game, '[data-slider="startingCoins"]'), 150, 3);
  assert.equal(await stored(), '100000');
});

test('a tap presses its button while another finger rests on the pad or the backdrop', async (t) => {
  for (const [query, rest, button, card] of [['game=jelly', '[data-hold="pad-left"]', 'pause', 'pause'], ['game=cars', '.progress', 'shop', 'shop']]) {
    const game = await open(t, browser, `clock=manual&${query}`, STILL_PHONE);
    await game.call('start');
    const screen = await touchScreen(game);
    const [thumb, finger] = [{ ...await middle(game, rest), id: 1 }, { ...await middle(game, `[data-click="${button}"]`), id: 2 }];
    await screen.send('touchStart', thumb);
    await screen.send('touchStart', thumb, finger);
    await screen.send('touchEnd', finger);
    assert.equal((await game.state()).card, card);
  }
});

test('a double tap on Done starts no game, and a swipe on the start card does', async (t) => {
  const game = await open(t, browser, 'clock=manual&game=2048', STILL_PHONE);
  const screen = await touchScreen(game);
  await game.choose('Settings');
  const done = await middle(game, '[data-click="done"]');
  await screen.stroke(done);
  await screen.stroke(done);
  assert.equal((await game.state()).card, 'start');
  screen.seconds += 1;
  await screen.stroke(await middle(game, '[data-click="open-file"]'), 0, -90);
  const { card, moves } = await game.state();
  assert.deepEqual([card, moves], [null, 0]);
});

test('a held button lets go when the first mouse button does, whatever the others do', async (t) => {
  const game = await open(t, browser, 'clock=manual&game=cars', { isShared: false });
  await game.call('start');
  const { x, y } = await middle(game, '[data-hold="spawn"]');
  const { mouse } = game.page;
  await mouse.move(x, y);
  await mouse.down();
  await mouse.down({ button: 'right' });
  await mouse.up();
  await game.frames();
  await game.call('tick', 5);
  assert.equal((await game.state()).board.flat().filter(Boolean).length, 1);
});

test('a real pointer that slides off the frame and lets go ends its press', async (t) => {
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '900x800x24'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const env = { ...process.env, DISPLAY: `:${String(await once(server.stdout, 'data')).trim()}` };
  const headed = await launch([...WEBGPU_FLAGS, '--window-position=0,0', '--window-size=900,800'], { headless: false, env });
  const xdotool = (...words) => execFileSync('xdotool', words.map(String), { env });
  const game = await openSandboxed(t, headed, 'clock=manual&game=cars&quality=low', { viewport: null });
  t.after(() => headed.close().finally(() => server.kill()));
  await game.call('start');
  await game.page.evaluate(() => { onpointermove = (event) => { window.originPx = [event.screenX - event.clientX, event.screenY - event.clientY]; }; });
  for (let step = 0; !await game.page.evaluate(() => window.originPx); step++) xdotool('mousemove', 700 + step % 50, 500);
  const [[left, top], { x, y }] = [await game.page.evaluate(() => window.originPx), await middle(game, '[data-hold="spawn"]')];

  xdotool('mousemove', Math.round(left + x), Math.round(top + y), 'sleep', 0.2, 'mousedown', 1);
  await game.frame.waitForSelector('[data-held]');
  xdotool('mousemove', 470, Math.round(top + y), 'sleep', 0.1, 'mousemove', 700, 500, 'sleep', 0.1, 'mouseup', 1);
  await game.frame.waitForSelector('[data-held]', { state: 'detached', timeout: 20_000 });
  await game.call('tick', 5);
  assert.equal((await game.state()).board.flat().filter(Boolean).length, 1);
});

test('Command lets go of held keys, and a Russian key goes by its place', async (t) => {
  const game = await open(t, browser, 'clock=manual', { isShared: false });
  await game.startWith([], 'T');
  await game.page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: '\u044f', code: 'KeyZ' })));
  await game.page.keyboard.down('ArrowDown');
  await game.page.keyboard.press('Meta');
  await game.call('tick', 10);
  const { board, piece } = await game.state();
  assert.deepEqual([board[19], piece.rotation], ['..........', 3]);
});

test('typed text is kept at Escape, and text that is refused keeps the focus at Done', async (t) => {
  const game = await open(t, browser, 'clock=manual');
  const box = game.page.getByRole('textbox', { name: 'Wobble' });
  await game.choose('Settings');
  await box.fill('500');
  await game.page.getByRole('button', { name: 'Done' }).click({ force: true });
  assert.ok(await box.evaluate((input) => input === document.activeElement));
  await box.fill('40');
  await game.page.keyboard.press('Escape');
  assert.deepEqual([(await game.state()).card, await game.page.evaluate(() => localStorage['squishbox.setting.wobble'])], ['start', '40']);
});

test("the documented frame is large enough to play in, passes the wheel on, and leaves its host's history alone", async (t) => {
  const address = await serve(t);
  const { page } = await watchedPage(t, browser, { viewport: { width: 800, height: 700 } });
  await page.goto(`${address}/dist/host.html`);
  const game = await Game.inside(page, await (await page.$('iframe')).contentFrame());
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 120);
  await page.waitForFunction(() => scrollY > 0, null, { timeout: 20_000 });

  const entries = await page.evaluate(() => history.length);
  await game.choose('Auto Merge Mania');
  await game.choose('Play');
  assert.ok((await game.frame.locator('#stage').boundingBox()).width > 300);
  assert.equal(await page.evaluate(() => history.length), entries);
});

test('Back returns to the game before, and a reload to the same mode and card', async (t) => {
  const game = await open(t, browser, 'clock=manual&mode=classic&beat=20', { isShared: false, reducedMotion: 'reduce' });
  const place = async () => {
    const { game: id, mode, card, hash } = await game.state();
    return [id, mode, card, hash, new URL(game.page.url()).searchParams.get('mode')];
  };
  for (const name of ['Roomy', 'Settings']) await game.choose(name);
  const before = await place();
  assert.deepEqual([before.slice(0, 3), before[4]], [['clay', 'roomy', 'settings'], 'roomy']);
  await game.page.reload();
  await Game.inside(game.page, game.page);
  assert.deepEqual(await place(), before);

  for (const name of ['Done', 'Jelly Tetris']) await game.choose(name);
  assert.equal(new URL(game.page.url()).search, '?test=1&clock=manual&game=jelly');
  await game.page.goBack();
  await game.page.waitForFunction(() => __toy.getState().game === 'clay');
  assert.deepEqual(await place(), before.with(2, 'start'));
  await game.page.goForward();
  await game.page.waitForFunction(() => __toy.getState().game === 'jelly');
});

// Every game in WebKit, Safari's engine, on WebGL2. WebKitGTK is driven by plain WebDriver.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { RELEASED_GAMES, difference, display, launch, onPath, open, serve } from './harness.mjs';

const PATIENCE_MS = 120_000;
const [LEFT, DOWN] = ['\uE012', '\uE015'];
const DEMO = 'demo=1&t=1.05&renderer=webgl2';

async function until(what, isDone) {
  for (const began = Date.now(); !await isDone(); await setTimeout(50)) assert.ok(Date.now() - began < PATIENCE_MS, `never saw ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function launchWebKit(t) {
  const [port, env] = [await freePort(), { ...process.env, ...await display(t) }];
  const driver = spawn(onPath('WebKitWebDriver'), [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore', detached: true });
  t.after(() => process.kill(-driver.pid));
  const request = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.message}`);
    return value;
  };
  await until('the driver', () => request('/status').catch(() => false));
  const { sessionId } = await request('/session', { capabilities: {} });
  const send = (path, body) => request(`/session/${sessionId}${path}`, body);
  const evaluate = (work, ...args) => send('/execute/sync', { script: `return (${work})(...arguments)`, args });
  const isReady = () => document.documentElement.dataset.ready && !('loading' in document.documentElement.dataset);
  return {
    send,
    evaluate,
    goto: async (url) => {
      await send('/url', { url });
      await until(url, () => evaluate(isReady));
    },
    picture: async () => {
      await evaluate(async () => { for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame); });
      return PNG.sync.read(Buffer.from(await send('/screenshot'), 'base64'));
    },
  };
}

test('WebKit draws every game as Chromium does, takes keys and clicks, and saves', { skip: process.platform !== 'linux' }, async (t) => {
  const [webkit, chromium, address] = [await launchWebKit(t), await launch(), `${await serve(t)}/dist/index.html?test=1`];
  await webkit.send('/window/rect', { width: 450, height: 620 });
  const state = () => webkit.evaluate(() => __toy.getState());
  const switchTo = async (value) => {
    await webkit.evaluate((value) => postMessage({ squishbox: 1, command: 'game', value }, '*'), value);
    await until(value, async () => (await state()).game === value);
    await webkit.picture();
    await until(`${value} loaded`, () => webkit.evaluate(() => !('loading' in document.documentElement.dataset)));
  };

  await webkit.goto(`${address}&${DEMO}`);
  const viewport = await webkit.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  const reference = await open(t, chromium, `${DEMO}&clock=manual`, { viewport, draws: true, isShared: false });
  t.after(() => chromium.close());
  for (const name of RELEASED_GAMES) {
    await switchTo(name);
    await reference.switchTo(name);
    const apart = difference(await webkit.picture(), await reference.picture());
    assert.ok(apart < 1, `${name} differs by ${apart}`);
  }

  const hashes = {};
  await webkit.goto(`${address}&clock=manual&seed=1&quality=low`);
  await webkit.evaluate(() => {
    window.problems = [];
    console.error = console.warn = window.onerror = window.onunhandledrejection = (problem) => window.problems.push(String(problem));
  });
  for (const name of RELEASED_GAMES) {
    await switchTo(name);
    const play = await webkit.send('/element', { using: 'css selector', value: '[data-click="play"]' });
    await webkit.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
    await webkit.send(`/element/${Object.values(play)[0]}/click`, {});
    await until('play', async () => (await state()).running);
    const before = await state();
    const actions = [LEFT, ' ', DOWN, ' '].flatMap((value) => [{ type: 'keyDown', value }, { type: 'keyUp', value }]);
    await webkit.send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    await webkit.evaluate(() => __toy.tick(1));
    hashes[name] = (await state()).hash;
    assert.notDeepEqual((await state()).board, before.board, name);
  }
  assert.deepEqual(await webkit.evaluate(() => window.problems), []);

  await webkit.goto(`${address}&clock=manual&quality=low`);
  for (const name of RELEASED_GAMES) {
    await switchTo(name);
    assert.deepEqual([(await state()).hash, (await state()).saving], [hashes[name], 'stored'], name);
  }
});

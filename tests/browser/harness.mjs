// Opens the built page in real Chromium. A test fails on any console error, warning or request.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PAGE_URL = new URL('../../dist/index.html', import.meta.url).href;
export const GAMES = readFileSync(new URL(PAGE_URL), 'utf8').match(/data-games="(.*?)"/)[1].split(' ');
/** The games that have released replays, and that tests know how to play. */
export const RELEASED_GAMES = Object.keys(JSON.parse(readFileSync(join(ROOT, 'tests/replays/hashes.json'))));
const BLANK_URL = new URL('package.json', import.meta.url).href;
export const BACKENDS = ['webgpu', 'webgl2'];
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const BLOCK = ['ILLLZZJJJ.', 'ILTTTZZTJ.', 'IOOTSSTTT.', 'IOOSSIIII.'];

// Everything is drawn in software, so that every machine gives the same picture.
export const WEBGL_FLAGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
export const WEBGPU_FLAGS = [...WEBGL_FLAGS, '--enable-unsafe-webgpu', '--enable-features=Vulkan',
  '--use-vulkan=swiftshader', '--use-webgpu-adapter=swiftshader'];
const OFFLINE_FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];
// Chromium paints the HTML far sooner on the CPU than through a software GPU. The canvas is not affected.
const QUICK_FLAGS = ['--disable-gpu-rasterization'];
// Chromium reads one list only, so this begins with what Playwright's own would have switched off.
const UNWANTED_FEATURES = ['AimEnabled', 'AvoidCorsURLLoaderRestartOnRedirect', 'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose', 'HttpsFirstBalancedModeAutoEnable', 'HttpsUpgrades', 'LensOverlay', 'MediaRouter',
  'NetworkTimeServiceQuerying', 'OptimizationHints', 'PaintHolding', 'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView', 'ThirdPartyStoragePartitioning',
  // Every new window would load its address bar's pages and a spare process, at over two seconds of CPU.
  'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];
const DOUBLE_CLICK_MS = 410;
const TIMEOUT_MS = 120_000;

export function onPath(program) {
  return process.env.PATH.split(delimiter).map((folder) => join(folder, program)).find(existsSync);
}

/** A display with no screen, for a browser that has WebGL only in a window. Returns its environment. */
export async function display(test) {
  if (process.platform !== 'linux') return {};
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '800x800x24'], { stdio: ['ignore', 'pipe', 'ignore'] });
  test.after(() => server.kill());
  return { DISPLAY: `:${String(await once(server.stdout, 'data')).trim()}`, MOZ_ENABLE_WAYLAND: '0', GDK_BACKEND: 'x11' };
}

export function launch(flags = WEBGPU_FLAGS, options = {}) {
  const args = [...flags, ...OFFLINE_FLAGS, ...QUICK_FLAGS, `--disable-features=${UNWANTED_FEATURES}`];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath('chromium'), args, ...options });
}

/** Runs in the page first. WebGPU still checks every call, but the slow software GPU is given no work. */
function skipGpuWork() {
  if (window.GPUQueue) GPUQueue.prototype.submit = () => {};
}

/** Pages that are between tests, by their options. A used page loads the game sooner than a new one. */
const idlePages = new Map();

async function newPage(browser, { init, draws, ...options }) {
  const context = await browser.newContext(options);
  if (!draws) await context.addInitScript(skipGpuWork);
  const page = Object.assign(await context.newPage(), { draws });
  if (init) await page.addInitScript(init);
  page.setDefaultTimeout(TIMEOUT_MS);
  return page;
}

/** Leaves the game, which saves as it goes, and then forgets what it has stored. */
async function clean(page) {
  await page.goto(BLANK_URL);
  await page.evaluate(() => localStorage.clear());
  page.removeAllListeners();
}

/**
 * A blank page, and the list of what has gone wrong in it, which must be empty when the test ends.
 * `draws` is for a test that looks at the picture. `isShared` lets the next test have the same page.
 */
export async function watchedPage(test, browser, { allow = /^$/, isShared, viewport = { width: 480, height: 480 }, ...options } = {}) {
  const key = isShared && JSON.stringify({ ...options, init: String(options.init) });
  const page = idlePages.get(key) ?? await newPage(browser, { viewport, ...options });
  if (idlePages.delete(key)) await page.setViewportSize(viewport);
  const problems = [];
  page.on('pageerror', (error) => allow.test(String(error)) || problems.push(String(error)));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type()) && !allow.test(message.text())) problems.push(message.text());
  });
  page.on('request', (request) => {
    if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url()) && !allow.test(request.url())) problems.push(`requested ${request.url()}`);
  });
  test.after(async () => {
    if (isShared) await clean(page).then(() => idlePages.set(key, page));
    else await page.context().close();
    assert.deepEqual(problems, []);
  });
  return { page, problems };
}

/** Opens the game from its file. A test that leaves keys, touches or emulation behind must not share. */
export async function open(test, browser, query, options) {
  const { page, problems } = await watchedPage(test, browser, { isShared: true, ...options });
  await page.goto(`${PAGE_URL}?test=1&${query}`);
  return Object.assign(await Game.inside(page, page), { problems });
}

const EMBEDDING = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8');
const POLICY = EMBEDDING.match(/^default-src .*/m)[0];
const SNIPPET = EMBEDDING.match(/<iframe[^]*?<\/iframe>/)[0];
const SERVED = {
  '/dist/index.html': { 'content-type': 'text/html', 'content-security-policy': POLICY },
  '/docs/embed.html': { 'content-type': 'text/html' },
  '/dist/squishbox.js': { 'content-type': 'text/javascript' },
  '/docs/embed.js': { 'content-type': 'text/javascript' },
};

/**
 * Serves the game under its documented policy, the sample host, a long page round the documented frame,
 * and at / a bare host. Returns the address.
 */
export async function serve(test) {
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
    if (SERVED[pathname]) return response.writeHead(200, SERVED[pathname]).end(readFileSync(join(ROOT, pathname)));
    response.writeHead(200, { 'content-type': 'text/html' }).write('<!doctype html><link rel="icon" href="data:,">');
    if (pathname === '/blank') return response.end();
    if (pathname === '/dist/host.html') return response.end(`<body style="height:3000px">${SNIPPET}`);
    response.end(`
      <script>window.heard = []; onmessage = ({ data }) => heard.push(data);</script><body style="margin:0;overflow:hidden">
      <iframe sandbox="allow-scripts allow-pointer-lock" style="border:0" width="480" height="480" src="/dist/index.html${search}"></iframe>`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export async function openSandboxed(test, browser, query, options) {
  const address = await serve(test);
  const { page } = await watchedPage(test, browser, options);
  await page.goto(`${address}/?test=1&${query}`);
  return Game.inside(page, await (await page.$('iframe')).contentFrame());
}

/** Runs in the page: leaves no room in `localStorage`. */
export function fillStorage() {
  for (let [size, count] = [1 << 20, 0]; size >= 1; count++) {
    try { localStorage[`filler${count}`] = 'x'.repeat(size); } catch { size >>= 1; }
  }
}

export function board(rows) {
  return [...Array(20 - rows.length).fill('..........'), ...rows];
}

export class Game {
  static async inside(page, frame) {
    await frame.waitForSelector('html[data-ready="1"]', { state: 'attached' });
    return Object.assign(new Game(), { page, frame });
  }

  /** Calls the test hook. */
  call(name, ...values) {
    return this.frame.evaluate(([name, values]) => __toy[name](...values), [name, values]);
  }

  state() {
    return this.call('getState');
  }

  /** Changes games as a host would, and waits until the new one is drawn. */
  switchTo(value) {
    return this.frame.evaluate(async (value) => {
      postMessage({ squishbox: 1, command: 'game', value }, '*');
      while (__toy.getState().game !== value) await new Promise(requestAnimationFrame);
      do await new Promise(requestAnimationFrame); while ('loading' in document.documentElement.dataset);
    }, value);
  }

  /** The falling piece's leftmost column and top row. */
  async place() {
    const { cells } = (await this.state()).piece;
    return [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  }

  async startWith(rows, ...piece) {
    await this.call('start');
    await this.call('setBoard', board(rows));
    await this.call('spawn', ...piece);
  }

  frames(count = 2) {
    return this.frame.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  async picture() {
    await this.frames();
    return this.screenshot();
  }

  async screenshot() {
    assert.ok(this.page.draws, 'open the page with `draws`');
    return PNG.sync.read(await this.page.screenshot({ scale: 'css', animations: 'disabled' }));
  }

  async colourOfCell(picture, col, row) {
    return colourAt(picture, await this.call('cellCenter', col, row));
  }

  /** Clicks a button of the open card, and not as the second half of a double click. */
  async choose(name) {
    await this.forgetLastClick();
    await this.frame.getByRole('dialog').getByRole('button', { name }).click();
    this.clickedAt = Date.now();
  }

  forgetLastClick() {
    return setTimeout(Math.max(0, (this.clickedAt ?? 0) + DOUBLE_CLICK_MS - Date.now()));
  }

  text(selector) {
    return this.frame.locator(selector).textContent();
  }

  isVisible(selector) {
    return this.frame.locator(selector).isVisible();
  }
}

export function pixel({ data, width }, x, y) {
  const index = 4 * (Math.round(y) * width + Math.round(x));
  return [...data.subarray(index, index + 3)];
}

const HUES = [[15, 'red'], [40, 'orange'], [70, 'yellow'], [160, 'green'], [205, 'cyan'], [250, 'blue'], [320, 'purple'], [361, 'red']];

/** The name of the colour around a point: a jelly's, or "slate" for anything dull. */
export function colourAt(picture, { x, y }) {
  const samples = [[0, 0], [1, 1], [-1, 1], [0, 2]].map(([dx, dy]) => pixel(picture, x + dx, y + dy));
  const [r, g, b] = [0, 1, 2].map((channel) => samples.reduce((sum, sample) => sum + sample[channel], 0) / samples.length);
  const [high, low] = [Math.max(r, g, b), Math.min(r, g, b)];
  if (high < 40) return 'black';
  if (high < 130 || high - low < 0.55 * high) return 'slate';
  const hue = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180 / Math.PI + 360) % 360;
  return HUES.find(([limit]) => hue < limit)[1];
}

/** The mean difference between two pictures, out of 255. */
export function difference(a, b) {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  const total = a.data.reduce((sum, value, index) => sum + Math.abs(value - b.data[index]), 0);
  return total / (a.width * a.height * 3);
}

// A mouse and a finger that do the same things, through the browser's real input.

import { PHONE } from './harness.mjs';

class Pointer {
  constructor(game) {
    this.game = game;
  }

  at(cell) {
    return Array.isArray(cell) ? this.game.call('cellCenter', ...cell) : cell;
  }

  /** Presses on one cell or point and moves to another, without letting go. */
  async carry(from, to) {
    const [start, end] = [await this.at(from), await this.at(to)];
    await this.down(start);
    for (const share of [0.5, 1]) await this.move({ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share });
  }

  async drag(from, to) {
    await this.carry(from, to);
    await this.up();
  }

  async middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async button(name, within = this.game.page) {
    await this.game.forgetLastClick();
    await this.tap(within.getByRole('button', { name }).last());
    this.game.clickedAt = Date.now();
  }
}

class Mouse extends Pointer {
  async down(at) {
    await this.move(at);
    await this.game.page.mouse.down();
  }

  move({ x, y }) {
    return this.game.page.mouse.move(x, y);
  }

  up() {
    return this.game.page.mouse.up();
  }

  tap(locator, options) {
    return locator.click({ force: true, ...options });
  }

  async scroll(locator) {
    await this.move(await this.middleOf(locator));
    await this.game.page.mouse.wheel(0, 300);
  }
}

class Finger extends Pointer {
  async touch(type, ...touchPoints) {
    this.session ??= await this.game.page.context().newCDPSession(this.game.page);
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
    // The browser holds a touch back until the next frame.
    await this.game.frames(1);
  }

  down(at) {
    return this.touch('touchStart', at);
  }

  move(at) {
    return this.touch('touchMove', at);
  }

  up() {
    return this.touch('touchEnd');
  }

  async tap(locator, options) {
    await locator.tap({ force: true, ...options });
    await this.game.frames(1);
  }

  async scroll(locator) {
    const { x, y } = await this.middleOf(locator);
    await this.drag({ x: x - 60, y: y + 90 }, { x: x - 60, y: y - 90 });
  }
}

/** Each with its back end, and the page that it is used on. Cards are pressed as soon as they open. */
export const POINTERS = [
  { name: 'mouse', Pointer: Mouse, renderer: 'webgpu', options: { viewport: { width: 640, height: 440 }, reducedMotion: 'reduce' } },
  { name: 'touch', Pointer: Finger, renderer: 'webgl2', options: { ...PHONE, viewport: { width: 360, height: 560 }, reducedMotion: 'reduce' } },
];

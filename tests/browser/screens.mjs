// Every game in play and under each of its cards, and the checks that each must pass at any size.

import { BLOCK, board } from './harness.mjs';

const LAST_MOVE = [[256, 256, 8, 16], [16, 32, 64, 128], [8, 16, 32, 64], [16, 32, 64, 128]];
const WINNING_MOVE = [[1024, 1024, 8, 16], [0, 32, 64, 128], [0, 0, 2, 4], [0, 0, 0, 2]];
const slideOn = (rows) => [['start'], ['setBoard', rows], ['press', 'a'], ['tick', 2]];
const HUGE_LAST_MOVE = [[65536, 65536, 8, 16], ...LAST_MOVE.slice(1)];
const TWO_ESTATES = [{ level: 13, col: 0, row: 0 }, { level: 13, col: 3, row: 3 }];
const TWO_SHEDS = [{ level: 6, col: 0, row: 0 }, { level: 6, col: 2, row: 2 }];
const watch = [['start'], ['press', 'p'], 'games', 'watch-replay'];
const endOfReplay = [['tick', 30]];
const fourLines = [['setBoard', board(BLOCK)], ['spawn', 'I', { col: 7, row: 0, rotation: 1 }], ['press', ' ']];

const ALL_OPTIONS = [['choose', 'previews', 5], ['choose', 'liveStats', 1], ['choose', 'backButton', 1]];

/** Each screen's steps lead on from the last. A step is a call of the hook, a drag, a choice, or the id of a button. */
export const SCREENS = {
  'game=jelly': {
    start: [],
    settings: ['settings'],
    pause: [['start'], ['press', ' '], ['press', 'p']],
    games: ['games'],
    replay: watch,
    replayend: endOfReplay,
    play: [['start'], ...Array(12).fill(fourLines).flat(), ['tick', 1.6]],
    confirm: [['press', 'r']],
    gameover: [['start'], ...Array(25).fill(['press', ' ']), ['tick', 3]],
    dig: ['title', 'dig'],
    zen: ['zen', 'settings', ...ALL_OPTIONS, 'done', 'play', ['press', ' '], ['tick', 4]],
  },
  'mode=daily&day=2026-03-01&beat=123456': {
    start: [],
    play: [['start'], ['press', 'a'], ['press', 's'], ['tick', 1]],
    pause: ['menu'],
    settings: ['settings'],
    replay: watch,
    win: slideOn(WINNING_MOVE),
    gameover: slideOn(LAST_MOVE),
    unfolded: ['more'],
  },
  'game=clay': { start: [], play: [['start']], gameover: slideOn(LAST_MOVE), picture: ['save-image'] },
  'game=2048': {
    start: [],
    play: [['start'], ['press', 'a'], ['press', 's'], ['tick', 1]],
    replay: watch,
    win: slideOn(WINNING_MOVE),
    gameover: slideOn(HUGE_LAST_MOVE),
  },
  'game=cars': {
    start: [],
    edit: ['edit'],
    replay: [['start'], ['press', ' '], ...watch],
    play: [['start'], ['setMoney', 1234567], ['setBoard', [[1, 2, 3], [4, 5, 6], [7, 8, 9]]], ['tick', 2], ['press', ' '], ['tick', 0.5]],
    shop: ['shop'],
    pause: ['close', 'menu'],
    win: [['start'], ['setBoard', [[14, 14, 0], [0, 0, 0], [0, 0, 0]]], ['drag', [0, 0], [1, 0]], ['tick', 2.5]],
    showroom: [['start'], ['press', 'o']],
    order: [['start'], ['tick', 20], ['setBoard', [[10, 10, 0], [0, 0, 0], [0, 0, 0]]], ['drag', [0, 0], [1, 0]], ['tick', 0.5]],
    collection: [['press', 'c'], ['press', 'Enter']],
    achievements: [['start'], ['press', 't']],
  },
  'game=mansion': {
    start: [],
    edit: ['edit'],
    play: [['start'], ['setMoney', 1234567], ...Array(10).fill(['press', ' ']), ['tick', 0.6]],
    pause: ['menu'],
    grounds: [['start'], ['press', 'g']],
    order: [['start'], ['tick', 20], ['setBoard', TWO_SHEDS], ['tick', 1], ['drag', [0, 0], [2, 2]], ['tick', 0.5]],
    win: [['start'], ...Array(8).fill(['press', 'e']), ['setBoard', TWO_ESTATES], ['tick', 2], ['drag', [4, 4], [1, 1]], ['tick', 2.5]],
  },
};

export function show(game, steps) {
  return game.frame.evaluate((steps) => {
    for (const step of steps) {
      if (step[0] === 'drag') {
        const [from, to] = step.slice(1).map((cell) => __toy.cellCenter(...cell)).map(({ x, y }) => ({ clientX: x, clientY: y }));
        dispatchEvent(new PointerEvent('pointerdown', from));
        dispatchEvent(new PointerEvent('pointerup', to));
      } else if (step[0] === 'choose') document.querySelector(`[data-click="${step[1]}"][data-choice="${step[2]}"]`).click();
      else if (Array.isArray(step)) __toy[step[0]](...step.slice(1));
      else [...document.querySelectorAll(`[data-click="${step}"]`)].at(-1).click();
    }
  }, steps);
}

/** Runs in the page. Returns what is wrong with the layout, and the size of a cell if the board can be seen. */
export function inspect() {
  const problems = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const name = (element) => element.id || element.textContent.slice(0, 24) || element.className;
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const pokesOut = (a, b, axes) => (axes.includes('x') && (a.left < b.left - 1 || a.right > b.right + 1))
    || (axes.includes('y') && (a.top < b.top - 3 || a.bottom > b.bottom + 3));
  const textBox = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  };
  const frame = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  const state = __toy.getState();
  const { game, board: rows, bin } = state;
  const [cols, rowCount] = game === 'mansion' ? [state.cols, state.rows] : [rows[0].length, rows.length];
  const centres = [[0, 0], [cols - 1, 0], [0, rowCount - 1], [cols - 1, rowCount - 1]].map((cell) => __toy.cellCenter(...cell));
  const cellPx = Math.hypot(centres[1].x - centres[0].x, centres[1].y - centres[0].y) / (cols - 1);
  const [xs, ys] = ['x', 'y'].map((axis) => centres.map((centre) => centre[axis]));
  const [reachX, reachY] = [cellPx / 2, cellPx * (game === 'cars' ? 0.35 : 0.45)];
  const board = { left: Math.min(...xs) - reachX, right: Math.max(...xs) + reachX, top: Math.min(...ys) - reachY, bottom: Math.max(...ys) + reachY };

  const [card] = all('main .card');
  const isOverBoard = card && !card.closest('.aside');
  const hud = all(isOverBoard ? '.tools button' : ':is(.tools, .actions, .order, .pad, .transport) button, .scrubber, .live-stats dl, header :is(h1, dd, dt), .progress, .pill, .banner');
  const parts = hud.filter((part) => getComputedStyle(part).clipPath === 'none').map((part) => [name(part), part.getBoundingClientRect()]);
  if (card) parts.push(['the card', card.getBoundingClientRect()]);
  // The merge games show their prize in place of the board.
  const showsBoard = !isOverBoard && !(state.money !== undefined && ['start', 'win', 'showroom', 'collection'].includes(state.card));
  if (showsBoard) parts.push(['the board', board]);
  parts.forEach(([first, box], index) => {
    if (pokesOut(box, frame, 'xy')) problems.push(`${first} is off the screen`);
    for (const [second, other] of parts.slice(0, index)) if (overlap(box, other)) problems.push(`${first} covers ${second}`);
  });
  for (const toast of card ? [] : all('.toast')) {
    const box = toast.getBoundingClientRect();
    const covered = [board, ...all('main button').map((button) => button.getBoundingClientRect())];
    if (bin) covered.push({ left: bin.x - 12, right: bin.x + 12, top: bin.y - 12, bottom: bin.y + 12 });
    if (pokesOut(box, frame, 'xy') || covered.some((other) => overlap(box, other))) problems.push(`the toast ${name(toast)} is in the way`);
  }

  const unlisted = all('main .card button:not(.list *, .buttons:has(.primary) *), main .sheet .card > .buttons button');
  for (const button of all('main button')) {
    const box = button.getBoundingClientRect();
    const covered = unlisted.includes(button) && unlisted.find((other) => other !== button && overlap(box, other.getBoundingClientRect()));
    if (covered) problems.push(`${name(button)} covers ${name(covered)}`);
    if (Math.min(box.width, box.height) < (state.money === undefined ? 43.5 : 47.5)) problems.push(`${name(button)} is too small to press`);
    if (card?.contains(button) && pokesOut(box, card.getBoundingClientRect(), 'x')) problems.push(`${name(button)} is cut off`);
  }
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const { parentElement: element } = text;
    const style = getComputedStyle(element);
    if (!element.checkVisibility() || style.clipPath !== 'none' || element.closest('.spoken, textarea')) continue;
    if (parseFloat(style.fontSize) < 11.99) problems.push(`${text.data} is ${style.fontSize}`);
    const holder = element.closest('button, .field, .offer, .card, .progress, .pill, :not([data-layout="tall"]) > * > * > header .stats');
    // A card scrolls up and down.
    const axes = holder?.matches('.card') ? 'x' : 'xy';
    if (holder && pokesOut(textBox(text), holder.getBoundingClientRect(), axes)) problems.push(`${text.data} spills out`);
  }
  if (card && card.scrollHeight > card.clientHeight + 1 && getComputedStyle(card).overflowY !== 'auto') problems.push('the card cannot scroll');
  const hidesButtons = all('main .card button').some((button) => pokesOut(button.getBoundingClientRect(), card.getBoundingClientRect(), 'y'));
  return { problems, hidesButtons, cellPx: showsBoard ? cellPx : NaN, scrolls: card ? card.scrollHeight - card.clientHeight : 0 };
}

// The host's side: it sends commands, and shows the score and the results. The element keeps the save.

/** @import { Commands, GameId, SquishBox } from '../src/platform/web/element/squishbox.js' */

const game = /** @type {SquishBox} */ (document.querySelector('squish-box'));
const output = /** @type {HTMLOutputElement} */ (document.querySelector('output'));
const warning = /** @type {HTMLElement} */ (document.querySelector('[role=alert]'));

/** @type {(text: string) => void} */
const show = (text) => { output.textContent = text; };

game.on('ready', () => show('Ready'));
game.on('error', ({ value }) => show(value));
game.on('score', ({ value }) => show(`Score: ${value}`));
// A leaderboard would send `replay` to its server, and keep the latest result of each `run`.
game.on('win', ({ value, time }) => show(`A win, with ${value}, in ${Math.round(time)} s`));
game.on('gameover', ({ value, time }) => show(`Game over, with ${value}, in ${Math.round(time)} s`));
game.on('saveproblem', ({ value }) => {
  warning.hidden = value === null;
  warning.textContent = `Sorry, ${value}. Export save, on the Games card, makes a copy.`;
});

for (const button of document.querySelectorAll('button')) {
  const { command, value } = /** @type {{ command: keyof Commands, value?: GameId }} */ (button.dataset);
  button.onclick = () => {
    game.focus();
    game.send(command, value).catch((problem) => show(problem.message));
  };
}

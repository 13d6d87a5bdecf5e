// The host's side: it sends commands, shows the score, and keeps the save that the frame cannot.

const SAVE_KEY = 'squishbox-save';
const game = /** @type {Window} */ (document.querySelector('iframe')?.contentWindow);
const output = /** @type {HTMLOutputElement} */ (document.querySelector('output'));

/** @type {Map<number, (reply: { result?: unknown, error?: string }) => void>} */
const waiting = new Map();
let lastId = 0;

/**
 * @param {string} command
 * @param {unknown} [value]
 * @returns {Promise<unknown>} The command's result.
 */
function send(command, value) {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, ({ result, error }) => (error === undefined ? resolve(result) : reject(new Error(error))));
    // A sandboxed frame's origin is opaque, so it cannot be named here.
    game.postMessage({ squishbox: 1, id: lastId, command, value }, '*');
  });
}

/** @type {Record<string, (value: unknown) => void>} */
const onEvent = {
  ready() {
    output.textContent = 'Ready';
    // The game sends its news only once it has had a command.
    const save = localStorage.getItem(SAVE_KEY);
    send(save ? 'importSave' : 'getState', save).catch(onEvent.error);
  },
  error: (problem) => { output.textContent = String(problem); },
  score: (score) => { output.textContent = `Score: ${score}`; },
  win: (score) => { output.textContent = `A win, with ${score}`; },
  gameover: (score) => { output.textContent = `Game over, with ${score}`; },
  save: (save) => localStorage.setItem(SAVE_KEY, String(save)),
};

addEventListener('message', ({ source, data }) => {
  if (source !== game || data?.squishbox !== 1) return;
  onEvent[data.event]?.(data.value);
  waiting.get(data.id)?.(data);
  waiting.delete(data.id);
});

for (const button of document.querySelectorAll('button')) {
  button.onclick = () => {
    // With the focus, the game gets the keyboard.
    game.focus();
    send(button.dataset.command ?? '', button.dataset.value).catch(onEvent.error);
  };
}

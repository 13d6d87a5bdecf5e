// The host's side: it sends commands, shows the score, and keeps the save that the frame cannot.

const SAVE_KEY = 'squishbox-save';
const GAME_KEY = 'squishbox-game';
const game = /** @type {Window} */ (document.querySelector('iframe')?.contentWindow);
const output = /** @type {HTMLOutputElement} */ (document.querySelector('output'));
const warning = /** @type {HTMLElement} */ (document.querySelector('[role=alert]'));

/** @type {Map<number, (reply: { result?: unknown, error?: string }) => void>} */
const waiting = new Map();
let lastId = 0;
/** The stored save as this window last saw it. Anything else there is another window's. */
let knownSave = /** @type {string | null} */ (null);
/** How many merges are under way. A save that comes meanwhile may lack what they bring. */
let merges = 0;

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

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether there was room.
 */
function store(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Hands the game what another window has stored, if anything, and then stores the two together. */
function mergeStoredSave() {
  const save = localStorage.getItem(SAVE_KEY);
  if (save === null || save === knownSave) return false;
  knownSave = save;
  merges++;
  send('mergeSave', save).then(() => send('exportSave')).finally(() => merges--).then(onEvent.save, onEvent.error);
  return true;
}

/** @type {Record<string, (value: unknown) => void>} */
const onEvent = {
  ready() {
    output.textContent = 'Ready';
    // The game sends its news only once it has had a command.
    knownSave = localStorage.getItem(SAVE_KEY);
    send('importSave', knownSave ?? { squishboxSave: 1 }).catch((problem) => {
      // The next save takes its place.
      store(`${SAVE_KEY}.damaged`, String(knownSave));
      onEvent.error(problem);
    });
    const lastGame = localStorage.getItem(GAME_KEY);
    if (lastGame) send('game', lastGame).catch(onEvent.error);
  },
  game: (id) => store(GAME_KEY, String(id)),
  error: (problem) => { output.textContent = String(problem); },
  score: (score) => { output.textContent = `Score: ${score}`; },
  win: (score) => { output.textContent = `A win, with ${score}`; },
  gameover: (score) => { output.textContent = `Game over, with ${score}`; },
  save(save) {
    if (mergeStoredSave() || merges > 0) return;
    warning.hidden = store(SAVE_KEY, String(save));
    if (warning.hidden) knownSave = String(save);
  },
};

addEventListener('storage', mergeStoredSave);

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
    if (button.dataset.command === 'game') onEvent.game(button.dataset.value);
    send(button.dataset.command ?? '', button.dataset.value).catch(onEvent.error);
  };
}

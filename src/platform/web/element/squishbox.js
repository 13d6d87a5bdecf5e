// <squish-box game="clay">: Squishbox in a sandboxed frame, with its saves kept in the host's storage.

/** @import { Commands, Events, SquishBoxMethods } from './squishbox.js' */

/** The attributes that are passed on as URL parameters. The flags need no value. */
const PARAMETERS = ['game', 'games', 'mode', 'day', 'beat', 'seed', 'title', 'share', 'quality', 'renderer', 't'];
const FLAGS = ['demo', 'mute'];
/** It starts to load this far from the screen. */
const LOAD_MARGIN = '300px';
const STYLE = `
  :host { display: block; width: min(100%, 480px); aspect-ratio: 2 / 3; min-height: 270px; max-height: 92svh; overflow: hidden; }
  :host([hidden]) { display: none; }
  iframe { display: block; width: 100%; height: 100%; border: 0; }`;

/**
 * @param {string} key
 * @returns {string | null} Null too where the host may not use storage.
 */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it was stored.
 */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @implements {SquishBoxMethods} */
export class SquishBox extends HTMLElement {
  static observedAttributes = ['game'];

  #root = this.attachShadow({ mode: 'open' });
  #connection = new AbortController();
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {Promise<unknown> | undefined} Resolves once the frame can be sent commands. */
  #loaded;
  /** @type {Map<number, (reply: { result?: any, error?: string }) => void>} */
  #waiting = new Map();
  #lastId = 0;
  /** @type {string | null} The stored save as this element last saw it. Anything else there is another's. */
  #knownSave = null;
  /** How many merges are under way. A save that comes meanwhile may lack what they bring. */
  #merges = 0;
  #isSaving = true;

  get #saveKey() {
    return this.getAttribute('save-key') ?? 'squishbox-save';
  }

  /** @returns {void} */
  connectedCallback() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    addEventListener('message', (message) => this.#receive(message), { signal });
    addEventListener('storage', () => this.#mergeStoredSave(), { signal });
    const observers = [
      new IntersectionObserver((all) => all.some((each) => each.isIntersecting) && this.#load(), { rootMargin: LOAD_MARGIN }),
      new IntersectionObserver((all) => this.#followView(all[all.length - 1].isIntersecting)),
    ];
    for (const observer of observers) {
      observer.observe(this);
      signal.addEventListener('abort', () => observer.disconnect());
    }
  }

  /** @returns {void} */
  disconnectedCallback() {
    this.#connection.abort();
    this.#frame?.remove();
    this.#frame = this.#loaded = undefined;
    for (const answer of this.#waiting.values()) answer({ error: 'the element has left the page' });
    this.#waiting.clear();
  }

  /**
   * @param {string} _name
   * @param {string | null} _old
   * @param {import('./squishbox.js').GameId | null} game
   * @returns {void}
   */
  attributeChangedCallback(_name, _old, game) {
    if (this.#frame && game) this.send('game', game).catch(reportError);
  }

  /** @returns {void} Gives the game the keyboard. */
  focus() {
    this.#frame?.contentWindow?.focus();
  }

  /**
   * @template {keyof Commands} Name
   * @param {Name} command
   * @param {Commands[Name][0]} [value]
   * @returns {Promise<Commands[Name][1]>}
   */
  send(command, value) {
    if (!this.isConnected) return Promise.reject(new Error('the element is not in a page'));
    const [loaded, frame, id] = [this.#load(), this.#frame, ++this.#lastId];
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ result, error }) => (error === undefined ? resolve(result) : reject(new Error(error))));
      // A sandboxed frame's origin is opaque, so it cannot be named here.
      loaded.then(() => frame?.contentWindow?.postMessage({ squishbox: 1, id, command, value }, '*')).catch(reject);
    });
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(detail: Events[Name]) => void} listener
   * @returns {() => void}
   */
  on(name, listener) {
    const stop = new AbortController();
    this.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal: stop.signal });
    return () => stop.abort();
  }

  /** @returns {string} */
  #address() {
    const url = new URL(this.getAttribute('src') ?? new URL('index.html', import.meta.url), document.baseURI);
    for (const name of PARAMETERS) if (this.hasAttribute(name)) url.searchParams.set(name, this.getAttribute(name) ?? '');
    for (const name of FLAGS) if (this.hasAttribute(name)) url.searchParams.set(name, '1');
    const lastGame = read(`${this.#saveKey}.game`);
    const isChosen = ['game', 'mode', 'day', 'beat', 'title', 'demo'].some((name) => url.searchParams.has(name));
    if (lastGame && !isChosen && (url.searchParams.get('games') ?? lastGame).includes(lastGame)) url.searchParams.set('game', lastGame);
    return url.href;
  }

  /** @returns {Promise<unknown>} */
  #load() {
    if (this.#loaded) return this.#loaded;
    const frame = this.#frame = document.createElement('iframe');
    frame.sandbox.add('allow-scripts', 'allow-pointer-lock');
    Object.assign(frame, { title: this.title || 'Squishbox', allow: 'gamepad *', src: this.#address() });
    this.#loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
    this.#root.append(frame);
    if (!this.hasAttribute('demo')) this.#importStoredSave();
    return this.#loaded;
  }

  /**
   * A game that has been paused waits for its player, and a demo goes on by itself.
   * @param {boolean} isInView
   * @returns {void}
   */
  #followView(isInView) {
    const isLoop = this.hasAttribute('demo') && !this.hasAttribute('t');
    // A page that cannot start has said so in its `error` event.
    if (this.#frame && (isLoop || !isInView)) this.send(isInView ? 'resume' : 'pause').catch(() => {});
  }

  /**
   * @param {MessageEvent} message
   * @returns {void}
   */
  #receive({ source, data }) {
    if (!this.#frame || source !== this.#frame.contentWindow || data?.squishbox !== 1) return;
    this.#waiting.get(data.id)?.(data);
    this.#waiting.delete(data.id);
    if (data.event === 'save') this.#keep(data.value);
    if (data.event === 'game') write(`${this.#saveKey}.game`, data.value);
    if (data.event) this.dispatchEvent(new CustomEvent(data.event, { detail: data }));
  }

  /**
   * @param {string | null} value
   * @returns {void}
   */
  #tellOfSaveProblem(value) {
    this.dispatchEvent(new CustomEvent('saveproblem', { detail: { value } }));
  }

  /** @returns {void} It is also the first command, without which the game sends no news. */
  #importStoredSave() {
    const save = this.#knownSave = read(this.#saveKey);
    this.send('importSave', save ?? { squishboxSave: 1 }).catch(({ message }) => {
      if (save === null || !message.startsWith('importSave')) return;
      // The next save takes its place.
      write(`${this.#saveKey}.damaged`, save);
      this.#tellOfSaveProblem(message);
    });
  }

  /** @returns {boolean} Whether another window has stored something. The two are then stored together. */
  #mergeStoredSave() {
    const save = read(this.#saveKey);
    if (!this.#frame || this.hasAttribute('demo') || save === null || save === this.#knownSave) return false;
    this.#knownSave = save;
    this.#merges++;
    this.send('mergeSave', save).then(() => this.send('exportSave')).finally(() => this.#merges--)
      .then((merged) => this.#keep(merged), ({ message }) => this.#tellOfSaveProblem(message));
    return true;
  }

  /**
   * @param {string} save
   * @returns {void}
   */
  #keep(save) {
    if (this.#mergeStoredSave() || this.#merges > 0) return;
    const isSaving = write(this.#saveKey, save);
    if (isSaving) this.#knownSave = save;
    if (isSaving !== this.#isSaving) this.#tellOfSaveProblem(isSaving ? null : 'there is no room to keep the save');
    this.#isSaving = isSaving;
  }
}

if (!customElements.get('squish-box')) customElements.define('squish-box', SquishBox);

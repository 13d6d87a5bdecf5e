export type GameId = 'jelly' | 'clay' | '2048' | 'cars' | 'mansion';

export interface GameEvent<Value> {
  value: Value;
  game: GameId;
  /** Null in a game that has no modes. */
  mode: string | null;
  /** The same for one game from its start to its end. Null in a demo and in an error. */
  run: string | null;
}

export interface ResultEvent extends GameEvent<number> {
  /** Seconds of play. */
  time: number;
  /** False while the game can go on, so that the same run may send another result. */
  final: boolean;
  /** What `squishbox replay` must give for the replay. */
  hash: string;
  replay: string | null;
}

/** The `detail` of each event that the element dispatches. */
export interface Events {
  ready: GameEvent<{ game: GameId; renderer: string }>;
  error: GameEvent<string>;
  play: GameEvent<null>;
  stop: GameEvent<null>;
  game: GameEvent<GameId>;
  score: GameEvent<number>;
  win: ResultEvent;
  gameover: ResultEvent;
  save: GameEvent<string>;
  /** Why the save could not be kept or loaded, or null once it is being kept again. */
  saveproblem: { value: string | null };
}

/** Each command's value and result. */
export interface Commands {
  start: [undefined, null];
  pause: [undefined, null];
  resume: [undefined, null];
  restart: [undefined, null];
  mute: [boolean, null];
  keydown: [string, null];
  keyup: [string, null];
  game: [GameId, null];
  seek: [number, null];
  getState: [undefined, { game: GameId; running: boolean; gameOver: boolean; [field: string]: unknown }];
  exportSave: [undefined, string];
  importSave: [string | object, null];
  mergeSave: [string | object, null];
  getReplay: [undefined, string];
  openReplay: [string, null];
}

export interface SquishBoxMethods {
  /** Loads the game if it has not loaded yet. It rejects with the page's own words. */
  send<Name extends keyof Commands>(command: Name, value?: Commands[Name][0]): Promise<Commands[Name][1]>;
  /** Listens to an event, and returns the function that stops that. */
  on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void): () => void;
}

export interface SquishBox extends SquishBoxMethods {}
export class SquishBox extends HTMLElement {}

declare global {
  interface HTMLElementTagNameMap {
    'squish-box': SquishBox;
  }
}

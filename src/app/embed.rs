//! What a host page may command by `postMessage`, and the news that it is sent.

use serde_json::{Value, json};

use super::hook::read_key;
use super::looper::loop_time_us;
use super::saves::Bundle;
use super::{App, Mode};
use crate::game::{Arguments, Entry, Store};
use crate::input::Input;

const COMMANDS: [&str; 14] = [
    "start",
    "pause",
    "resume",
    "restart",
    "mute",
    "keydown",
    "keyup",
    "game",
    "seek",
    "getState",
    "exportSave",
    "importSave",
    "getReplay",
    "openReplay",
];

/// What a host has last been told of a game.
#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    game_id: &'static str,
    score: u64,
    has_won: bool,
    is_over: bool,
}

/// Remembers what the host knows, once there is a host that has spoken.
#[derive(Default)]
pub struct Herald {
    is_wanted: bool,
    standing: Option<Standing>,
    store_changes: u64,
    /// The host has a save from a newer version, which ours must not replace.
    withholds_saves: bool,
}

impl App {
    pub fn command(&mut self, now_us: u64, command: &Value, value: &Value) -> Result<Value, String> {
        let command = COMMANDS.into_iter().find(|known| command == known);
        let command = command.ok_or_else(|| format!("command must be one of: {}", COMMANDS.join(", ")))?;
        if !self.herald.is_wanted {
            let (standing, store_changes) = (self.standing(), self.host.store.changes());
            self.herald = Herald { is_wanted: true, standing, store_changes, withholds_saves: false };
        }
        self.catch_up(now_us);
        self.keep_save(true);
        let answer = self.obey(now_us, command, value);
        self.keep_save(false);
        answer.map_err(|problem| format!("{command}: {problem}"))
    }

    fn obey(&mut self, now_us: u64, command: &str, value: &Value) -> Result<Value, String> {
        match (command, &mut self.mode) {
            ("pause" | "resume", Mode::Demo(looper)) => looper.is_frozen = command == "pause",
            ("restart", Mode::Demo(looper)) => looper.seek(0, &mut self.host),
            ("seek", Mode::Demo(looper)) => {
                let seconds = value.as_f64().ok_or("value must be a number of seconds")?;
                looper.is_frozen = true;
                looper.seek(loop_time_us(seconds), &mut self.host);
            }
            ("seek", Mode::Play(_)) => {
                return Err("only a demo can seek, so open the page with demo=1".into());
            }
            ("pause", Mode::Play(table)) => table.pause(&mut self.host),
            ("resume", Mode::Play(table)) => {
                table.lobby.close();
                table.theatre.iter_mut().for_each(|theatre| theatre.is_paused = false);
                self.host.screen_is_stale = true;
                if table.whole_screen(&self.host).card.is_some_and(|card| card.has_button("resume")) {
                    self.input(now_us, Input::Click("resume"));
                }
            }
            ("mute", mode) => {
                let muted = value.as_bool().or(value.is_null().then_some(true));
                self.muted = muted.ok_or("value must be true or false")? || matches!(mode, Mode::Demo(_));
                self.host.screen_is_stale = true;
            }
            ("keydown" | "keyup", _) => drop(self.key(now_us, read_key(value)?, command == "keydown")),
            ("game", _) => self.switch_to(Entry::find(value.as_str().unwrap_or_default())?),
            ("exportSave", _) => return Ok(json!(Bundle::export(&self.host.store))),
            ("importSave", _) => {
                let text = value.as_str().map_or_else(|| value.to_string(), Into::into);
                self.herald.withholds_saves |= Bundle::is_newer(text.as_bytes());
                let bundle =
                    Bundle::read(text.as_bytes()).map_err(|why| format!("cannot load the save: {why}"))?;
                self.host.store = Store::default();
                self.import(&bundle);
                (self.herald.store_changes, self.herald.standing) =
                    (self.host.store.changes(), self.standing());
            }
            _ => return self.answer(now_us, command, Arguments(std::slice::from_ref(value))),
        }
        Ok(Value::Null)
    }

    /// `None` unless someone is playing.
    fn standing(&mut self) -> Option<Standing> {
        let state = self.state().ok().filter(|state| state["time"].is_null())?;
        Some(Standing {
            game_id: self.entry.id,
            score: state["score"].as_u64().or(state["money"].as_u64())?,
            has_won: state["won"] == true,
            is_over: state["gameOver"] == true,
        })
    }

    /// The events and values for the host since the last call. Call it before `take_screen`, since
    /// a new score changes the screen.
    pub fn take_news(&mut self) -> Vec<(&'static str, Value)> {
        let mut news = Vec::new();
        if !self.herald.is_wanted {
            return news;
        }
        if let Some(now) = self.host.screen_is_stale.then(|| self.standing()).flatten() {
            let before = self.herald.standing.replace(now).filter(|before| before.game_id == now.game_id);
            let before = before.unwrap_or(now);
            let events = [
                ("score", now.score != before.score),
                ("win", now.has_won && !before.has_won),
                ("gameover", now.is_over && !before.is_over),
            ];
            news.extend(events.into_iter().filter(|event| event.1).map(|(name, _)| (name, json!(now.score))));
        }
        let changes = self.host.store.changes();
        if std::mem::replace(&mut self.herald.store_changes, changes) != changes
            && !self.herald.withholds_saves
        {
            news.push(("save", json!(Bundle::export(&self.host.store))));
        }
        news
    }
}

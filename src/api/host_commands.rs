//! What a host page may command by `postMessage`.

use serde_json::{Value, json};

use super::hook::{HookCall, read_key};
use crate::app::{App, Mode, loop_time_us};
use crate::game::hook::Arguments;
use crate::input::Input;
use crate::storage::{SaveFile, Saving, Store};

#[derive(Clone, Copy, PartialEq, Eq)]
enum HostCommand {
    Pause,
    Resume,
    Restart,
    Mute,
    Key {
        down: bool,
    },
    Game,
    Seek,
    ExportSave,
    ImportSave,
    MergeSave,
    /// One that does what the test hook's call of the same name does.
    Hook(HookCall),
}

const COMMANDS: [(&str, HostCommand); 15] = [
    ("start", HostCommand::Hook(HookCall::Start)),
    ("pause", HostCommand::Pause),
    ("resume", HostCommand::Resume),
    ("restart", HostCommand::Restart),
    ("mute", HostCommand::Mute),
    ("keydown", HostCommand::Key { down: true }),
    ("keyup", HostCommand::Key { down: false }),
    ("game", HostCommand::Game),
    ("seek", HostCommand::Seek),
    ("getState", HostCommand::Hook(HookCall::GetState)),
    ("exportSave", HostCommand::ExportSave),
    ("importSave", HostCommand::ImportSave),
    ("mergeSave", HostCommand::MergeSave),
    ("getReplay", HostCommand::Hook(HookCall::GetReplay)),
    ("openReplay", HostCommand::Hook(HookCall::OpenReplay)),
];

impl App {
    pub fn host_command(&mut self, now_us: u64, name: &Value, value: &Value) -> Result<Value, String> {
        let (name, command) = (COMMANDS.into_iter().find(|(known, _)| name == known)).ok_or_else(|| {
            format!("command must be one of: {}", COMMANDS.map(|(name, _)| name).join(", "))
        })?;
        if !self.host_events.has_host() {
            self.note_new_host();
        }
        self.catch_up(now_us);
        // Saving the time that has passed would send a `save` event, so only these two wait for it.
        self.save(matches!(command, HostCommand::ExportSave | HostCommand::Pause));
        // A run's number is part of the save.
        self.run();
        let answer = self.obey(now_us, command, value);
        self.save(false);
        answer.map_err(|problem| format!("{name}: {problem}"))
    }

    fn read_hosts_save(&mut self, value: &Value) -> Result<SaveFile, String> {
        let text = value.as_str().map_or_else(|| value.to_string(), Into::into);
        self.host_events.withholds_saves |= SaveFile::is_newer(text.as_bytes());
        SaveFile::read(text.as_bytes()).map_err(|why| format!("cannot load the save: {why}"))
    }

    fn obey(&mut self, now_us: u64, command: HostCommand, value: &Value) -> Result<Value, String> {
        use HostCommand::{
            ExportSave, Game, Hook, ImportSave, Key, MergeSave, Mute, Pause, Restart, Resume, Seek,
        };
        match (command, &mut self.mode) {
            (Pause | Resume, Mode::Demo(player)) => player.is_frozen = command == Pause,
            (Restart, Mode::Demo(player)) => player.seek(0, &mut self.cx),
            (Seek, Mode::Demo(player)) => {
                let seconds = value.as_f64().ok_or("value must be a number of seconds")?;
                player.is_frozen = true;
                player.seek(loop_time_us(seconds), &mut self.cx);
            }
            (Seek, Mode::Play(_)) => return Err("only a demo can seek, so open the page with demo=1".into()),
            (Pause, Mode::Play(shell)) => shell.lose_focus(true, &mut self.cx),
            (Resume, Mode::Play(shell)) => shell.resume(&mut self.cx),
            (Restart, Mode::Play(shell)) => shell.start(true, &mut self.cx),
            (Mute, mode) => {
                let is_muted = value.as_bool().or(value.is_null().then_some(true));
                self.cx.is_muted =
                    is_muted.ok_or("value must be true or false")? || matches!(mode, Mode::Demo(_));
                self.cx.screen_is_stale = true;
            }
            (Key { down }, _) => _ = self.key(now_us, "", read_key(value)?, down),
            (Game, _) => self.switch_to(self.cx.branding.find(value.as_str().unwrap_or_default())?),
            (ExportSave, _) => {
                self.host_events.save = SaveFile::of(&self.cx.store);
                return Ok(json!(self.host_events.save.write()));
            }
            (ImportSave, _) => {
                let file = self.read_hosts_save(value)?;
                self.cx.store = Store::default();
                self.import(&file);
                self.note_import();
            }
            (MergeSave, _) if self.cx.store.saving() != Saving::Memory => {
                return Err("the page is keeping its own saves, so send importSave first".into());
            }
            (MergeSave, _) => {
                let file = self.read_hosts_save(value)?;
                let is_ours_newer = self.shell().is_some_and(|shell| shell.has_just_been_played(now_us));
                let without_ours =
                    is_ours_newer.then(|| file.with_game_of(&self.host_events.save, self.entry.id));
                without_ours.as_ref().unwrap_or(&file).merge_into(
                    &self.host_events.save,
                    self.cx.today(),
                    &mut self.cx.store,
                );
                self.host_events.note_hosts_save(file);
                self.input(now_us, Input::StorageChanged);
            }
            (Hook(call), _) => return self.answer(now_us, call, Arguments(std::slice::from_ref(value))),
        }
        Ok(Value::Null)
    }
}

//! The Settings card: a game's own settings, those that all games share, and its keys. Each change is
//! stored as it is made.

use crate::audio::Cue;
use crate::game::settings::{Form, Keymap, SHARED, SHARED_PREFIX, SLOTS, VOLUME, Values};
use crate::game::{Entry, Host};
use crate::input::{Input, Phase, Pointer};
use crate::ui::Role::{Plain, Primary};
use crate::ui::{Button, Card, Control, Field, Place, Widget};

pub struct Preferences {
    entry: &'static Entry,
    own: Values,
    shared: Values,
    keymap: Keymap,
    form: Form,
    /// The command and the slot that the next key will go to.
    listening: Option<(usize, usize)>,
    /// What came of the last key that was chosen, under its command.
    remark: Option<(usize, String)>,
}

impl Preferences {
    pub fn open(entry: &'static Entry, host: &Host) -> Self {
        Self {
            entry,
            own: entry.preferences(&host.store),
            shared: Values::of(&SHARED).stored(SHARED_PREFIX, &host.store),
            keymap: Keymap::stored(entry, &host.store),
            form: Form::default(),
            listening: None,
            remark: None,
        }
    }

    pub fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    /// Returns whether it was.
    pub fn stop_listening(&mut self) -> bool {
        self.listening.take().is_some()
    }

    /// Returns whether it had a use for it.
    pub fn input(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        let volume = self.shared.get(&VOLUME);
        match (input, self.listening) {
            (
                Input::Key { name: "escape", down: true }
                | Input::Pointer(Pointer { phase: Phase::Down, .. }),
                Some(_),
            ) => self.listening = None,
            (Input::Key { name, down: true }, Some((index, slot))) => {
                self.remark = self.keymap.bind(index, slot, name).map(|remark| (index, remark));
                if self.listening.take_if(|_| Keymap::can_bind(name)).is_some() {
                    host.say(format_args!(
                        "{} {}.",
                        self.entry.commands[index].label,
                        self.keymap.standing(index)
                    ));
                }
            }
            (Input::Edit { id, text }, was_listening) => {
                let index = self.entry.commands.iter().position(|command| command.id == id);
                let place = index.zip(text.parse().ok().filter(|&slot| slot < SLOTS));
                (self.listening, self.remark) = (place.filter(|_| place != was_listening), None);
                self.form.edit(&mut self.own, id, text);
                self.form.edit(&mut self.shared, id, text);
                self.listening.inspect(|_| host.say(format_args!("Press a key, or Escape to leave it.")));
            }
            (Input::Click(id @ ("reset-keys" | "reset")), _) => {
                if id == "reset" {
                    (self.own, self.shared, self.form) =
                        (self.own.defaults(), self.shared.defaults(), Form::default());
                }
                (self.keymap, self.listening, self.remark) = (Keymap::defaults(self.entry), None, None);
                host.say(format_args!("Back to the defaults."));
            }
            _ => return false,
        }
        self.own.keep(&self.entry.preferences_prefix(), &mut host.store);
        self.shared.keep(SHARED_PREFIX, &mut host.store);
        self.keymap.keep(&mut host.store);
        host.read_comforts();
        let sample = self.entry.sounds.first().filter(|_| self.shared.get(&VOLUME) != volume);
        sample.into_iter().for_each(|sound| host.play(Cue::of(sound)));
        true
    }

    fn key_field(&self, index: usize) -> Widget {
        let command = &self.entry.commands[index];
        let listening = self.listening.filter(|place| place.0 == index).map(|(_, slot)| slot);
        Widget::Field(Field {
            id: command.id,
            label: command.label,
            control: Control::Keys { labels: self.keymap.labels(index).into(), listening },
            problem: self.remark.as_ref().filter(|remark| remark.0 == index).map(|remark| remark.1.clone()),
        })
    }

    fn gamepad_note(&self) -> Widget {
        let commands = self
            .entry
            .commands
            .iter()
            .filter(|command| !command.buttons.iter().all(|button| button.is_direction()));
        let uses = commands.map(|command| {
            let buttons: Vec<_> = command.buttons.iter().map(|button| button.label()).collect();
            format!("{}: {}. ", buttons.join(" or "), command.label)
        });
        Widget::Note(format!(
            "Steer with the D-pad or the left stick. {}Start: Pause.",
            uses.collect::<String>()
        ))
    }

    pub fn card(&self) -> Card {
        let mut list = [&self.own, &self.shared].map(|values| self.form.fields(values)).concat();
        list.retain(|widget| {
            !self.entry.sounds.is_empty() || !matches!(widget, Widget::Field(field) if field.id == VOLUME.id)
        });
        list.push(Widget::Section("Keys"));
        list.extend((0..self.entry.commands.len()).map(|index| self.key_field(index)));
        list.extend([Widget::Section("Gamepad"), self.gamepad_note()]);
        let buttons = vec![
            Button::new("reset-keys", "Reset keys", Plain),
            Button::new("reset", "Reset all", Plain),
            Button::new("back", "Done", Primary),
        ];
        let title = Widget::TitleBar { title: "Settings", money: None };
        let widgets = vec![title, Widget::List(list), Widget::Buttons(buttons)];
        Card { id: "settings", label: "Settings", place: Place::Sheet, widgets }
    }
}

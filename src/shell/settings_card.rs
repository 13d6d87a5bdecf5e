//! The Settings card, with a game's own settings, the shared ones and its keys. Edit mode is the same card
//! with other fields and no keys.

use super::Shell;
use super::layer::{Layer, Question};
use crate::audio::Cue;
use crate::command::{CardKind, Command};
use crate::game::settings::{self, Form, VOLUME, Values};
use crate::game::{Context, Entry, Platform, Request};
use crate::input::{Binding, Keymap, SLOTS};
use crate::replay::{Recording, SettingsChange};
use crate::storage::{MUTED_KEY, Store};
use crate::ui::{Button, Card, Field, FieldControl, Place, Role, Widget};

/// What a reset would put back to its defaults.
#[derive(Clone, Copy, PartialEq)]
pub enum Reset {
    Keys,
    Everything,
    Rules,
    RulesAndLooks,
}

impl Reset {
    pub fn words(self) -> &'static str {
        match self {
            Self::Keys => "The keys that you chose",
            Self::Everything => "Your settings and your keys",
            Self::Rules => "The rules that you edited",
            Self::RulesAndLooks => "Your edits to the rules and to the looks",
        }
    }
}

pub struct SettingsCard {
    /// `Settings` or `Edit`.
    pub kind: CardKind,
    /// What a new game would have been as the card opened, which tells whether the rules have changed since.
    next_game_on_opening: Box<dyn Recording>,
    /// The game's own settings at that time.
    values_on_opening: Values,
    form: Form,
    /// Whether the player has been kept here since their text was last refused.
    pub has_warned: bool,
    /// The binding and the slot that the next key will go to.
    capturing: Option<(usize, usize)>,
    /// A binding, and what came of the last key that was chosen for it.
    remark: Option<(usize, String)>,
}

impl SettingsCard {
    pub fn new(kind: CardKind, entry: &Entry, next_game: Box<dyn Recording>, cx: &Context) -> Self {
        let groups = match kind {
            CardKind::Edit => entry.stored_edits(&cx.store),
            _ => [entry.stored_settings(&cx.store), settings::shared(&cx.store)],
        };
        Self {
            kind,
            next_game_on_opening: next_game,
            values_on_opening: groups[0].clone(),
            form: Form::new(groups),
            has_warned: false,
            capturing: None,
            remark: None,
        }
    }

    fn is_capturing_key(&self) -> bool {
        self.capturing.is_some()
    }

    fn capture_key(&mut self, name: &str, keymap: &mut Keymap, cx: &mut Context) {
        let Some((index, slot)) = self.capturing.take().filter(|_| name != "escape") else { return };
        self.remark = keymap.bind(index, slot, name).map(|remark| (index, remark));
        match Keymap::can_bind(name) {
            true => cx.say(format_args!("{} {}.", keymap.bindings[index].label, keymap.summary(index))),
            false => self.capturing = Some((index, slot)),
        }
    }

    /// A binding's field reports which of its slots was pressed.
    fn edit(&mut self, id: &str, text: &str, keymap: &Keymap, cx: &mut Context) {
        let index = keymap.bindings.iter().position(|binding| binding.id == id);
        let place = index.zip(text.parse().ok().filter(|&slot| slot < SLOTS));
        (self.capturing, self.remark) = (place.filter(|_| place != self.capturing), None);
        self.capturing.inspect(|_| cx.say(format_args!("Press a key, or Escape to leave it.")));
        let problem = self.form.problem();
        self.form.edit(id, text);
        self.has_warned &= problem == self.form.problem();
    }

    fn reset(&mut self, reset: Reset, switch_keys: &[&str], keymap: &mut Keymap, cx: &mut Context) {
        if reset != Reset::Keys {
            self.form.reset();
        }
        if self.kind == CardKind::Settings {
            keymap.reset();
        }
        if reset == Reset::Everything {
            cx.is_muted = false;
            for key in switch_keys.iter().chain([&MUTED_KEY]) {
                if cx.store.is_on(key) {
                    cx.store.toggle(key);
                }
            }
        }
        (self.capturing, self.remark) = (None, None);
        cx.say(format_args!("Back to the defaults."));
    }

    fn store(&self, keymap: &Keymap, store: &mut Store) {
        self.form.store(store);
        keymap.store(store);
    }

    fn key_field(&self, index: usize, keymap: &Keymap) -> Widget {
        let Binding { id, label, .. } = keymap.bindings[index];
        let listening = self.capturing.filter(|place| place.0 == index).map(|(_, slot)| slot);
        let problem = self.remark.as_ref().filter(|remark| remark.0 == index).map(|remark| remark.1.clone());
        let control = FieldControl::Keys { labels: keymap.labels(index).into(), listening };
        Widget::Field(Field { id, label, control, problem })
    }

    pub fn card(&self, entry: &Entry, keymap: &Keymap) -> Card {
        let mut list = self.form.fields();
        let reset = |label| Button::new("reset", label, Command::ResetSettings);
        let role = if self.form.problem().is_some() { Role::Disabled } else { Role::Primary };
        let done = Button::new("done", "Done", Command::Done).role(role);
        let (title, buttons) = if self.kind == CardKind::Edit {
            ("Edit mode", vec![reset("Reset to default"), done])
        } else {
            let is_volume = |widget: &Widget| matches!(widget, Widget::Field(field) if field.id == VOLUME.id);
            list.retain(|widget| !(entry.sounds.is_empty() && is_volume(widget)));
            list.push(Widget::Section("Keys"));
            list.extend((0..keymap.bindings.len()).map(|index| self.key_field(index, keymap)));
            list.extend([Widget::Section("Gamepad"), gamepad_note(keymap)]);
            (
                "Settings",
                vec![Button::new("reset-keys", "Reset keys", Command::ResetKeys), reset("Reset all"), done],
            )
        };
        let shows_looks = self.kind == CardKind::Edit && !entry.editable_looks.is_empty();
        Card {
            kind: self.kind,
            label: title,
            place: if shows_looks { Place::SidePanel } else { Place::Sheet },
            widgets: vec![
                Widget::TitleBar { title, money: None },
                Widget::List(list),
                Widget::Buttons(buttons),
            ],
        }
    }
}

fn gamepad_note(keymap: &Keymap) -> Widget {
    let is_not_steering =
        |binding: &&Binding| binding.buttons.iter().any(|button| button.direction().is_none());
    let uses = keymap.bindings.iter().filter(is_not_steering).map(|binding| {
        format!("{}: {}. ", keymap.gamepad_labels(&[binding.command]).join(" or "), binding.label)
    });
    Widget::Note(format!("Steer with the D-pad or the left stick. {}Start: Pause.", uses.collect::<String>()))
}

impl Shell {
    pub(super) fn settings_card(&self) -> Option<&SettingsCard> {
        if let Some(Layer::Settings(card)) = self.layers.last() { Some(card) } else { None }
    }

    /// Whether the Settings card wants the next key, even one that would press a button.
    pub fn is_capturing_key(&self) -> bool {
        self.settings_card().is_some_and(SettingsCard::is_capturing_key)
    }

    pub fn stop_capturing_key(&mut self, cx: &mut Context) {
        if self.is_capturing_key() {
            self.capture_key("escape", cx);
        }
    }

    pub fn capture_key(&mut self, name: &str, cx: &mut Context) {
        self.change_settings(cx, |card, keymap, cx| card.capture_key(name, keymap, cx));
    }

    /// Returns whether there was a card with fields.
    pub fn edit(&mut self, id: &str, text: &str, cx: &mut Context) -> bool {
        self.change_settings(cx, |card, keymap, cx| card.edit(id, text, keymap, cx));
        self.settings_card().is_some()
    }

    pub fn slide(&mut self, id: &str, share: f32, cx: &mut Context) {
        self.change_settings(cx, |card, _, _| card.form.slide(id, share));
    }

    /// Takes the player to a field whose text was refused. Returns whether there is one.
    pub(super) fn point_out_problem(&mut self, cx: &mut Context) -> bool {
        let Some(Layer::Settings(card)) = self.layers.last_mut() else { return false };
        let problem = card.form.problem().inspect(|id| cx.request(Request::FocusField(id)));
        card.has_warned = problem.is_some();
        card.has_warned
    }

    /// Asks first, unless there is nothing of the player's to lose.
    pub(super) fn offer_reset(&mut self, command: Command, cx: &mut Context) {
        let Some(card) = self.settings_card() else { return };
        let [has_own, has_others] = card.form.groups.each_ref().map(|values| !values.is_default());
        let has_keys = !self.keymap.is_default();
        let (reset, would_lose) = match (card.kind, command) {
            (_, Command::ResetKeys) => (Reset::Keys, has_keys),
            (CardKind::Settings, _) => (Reset::Everything, has_own || has_others || has_keys),
            _ => (if has_others { Reset::RulesAndLooks } else { Reset::Rules }, has_own || has_others),
        };
        self.layers.push(Layer::Confirm(Question::Reset(reset)));
        if !would_lose {
            self.confirm_reset(cx);
        }
    }

    pub(super) fn confirm_reset(&mut self, cx: &mut Context) {
        if let Some(&Layer::Confirm(Question::Reset(reset))) = self.layers.last() {
            self.layers.pop();
            let switch_keys = self.entry.switch_keys;
            self.change_settings(cx, |card, keymap, cx| card.reset(reset, switch_keys, keymap, cx));
        }
    }

    /// Each change is stored and takes effect as it is made.
    pub(super) fn change_settings(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut SettingsCard, &mut Keymap, &mut Context),
    ) {
        let Some(Layer::Settings(card)) = self.layers.last_mut() else { return };
        let volume = cx.volume;
        change(card, &mut self.keymap, cx);
        card.store(&self.keymap, &mut cx.store);
        cx.read_shared_settings();
        let sample = self.entry.sounds.first().filter(|_| cx.volume != volume);
        sample.into_iter().for_each(|sound| cx.play(Cue::of(sound)));
        self.game.settings_changed(cx);
        self.redeal_if_untouched(cx);
        cx.invalidate();
    }

    /// As the card closes. If the player keeps their game, the new rules wait for the next.
    pub(super) fn ask_about_new_rules(&mut self, card: &SettingsCard, cx: &Context) {
        let next = self.next_game(cx);
        let differs = |game: &dyn Recording| game.change_to(&*next) == SettingsChange::NeedsNewGame;
        if differs(&*card.next_game_on_opening) && differs(self.rules()) && !self.rules().status().is_over {
            // A change is named if it would need a new game by itself.
            let is_of_rules = |(_, values): &(String, Values)| {
                let mut scratch = Context::new(Platform::default(), Default::default());
                values.store(&mut scratch.store);
                let alone = (self.entry.deal)(self.mode, 0, &scratch);
                card.next_game_on_opening.change_to(&*alone) == SettingsChange::NeedsNewGame
            };
            let changes = card.form.groups[0].changes_from(&card.values_on_opening).filter(is_of_rules);
            self.ask(Question::NewRules { changes: changes.map(|(words, _)| words).collect() });
        }
    }
}

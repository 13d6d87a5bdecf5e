//! The Settings card, with a game's own settings, the shared ones and its keys. Edit mode is the same card
//! with other fields and no keys.

use super::Shell;
use super::layer::{Layer, Question};
use super::remapping::{Pressed, Remapping, Table};
use crate::audio::Cue;
use crate::command::{CardKind, Command};
use crate::game::settings::{self, DEVICE_STATS, Form, VOLUME, Values};
use crate::game::{Context, Entry, GamepadUse, Platform, Request};
use crate::input::Keymap;
use crate::replay::{Recording, SCRUBBER_ID, SettingsChange};
use crate::storage::MUTED_KEY;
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
            Self::Keys => "The keys and buttons that you chose",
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
    remapping: Remapping,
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
            remapping: Remapping::new(cx.gamepad == GamepadUse::InHand || cx.has_unknown_gamepad),
        }
    }

    fn edit(&mut self, id: &str, text: &str, keymap: &Keymap, cx: &mut Context) {
        self.remapping.edit(id, text, keymap, cx);
        cx.launch.shows_device_stats &= id != DEVICE_STATS.id;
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
            cx.gamepad_layout.reset();
        }
        if reset == Reset::Everything {
            cx.is_muted = false;
            for key in switch_keys.iter().chain([&MUTED_KEY]) {
                if cx.store.is_on(key) {
                    cx.store.toggle(key);
                }
            }
        }
        self.remapping.stop();
        cx.say(format_args!("Back to the defaults."));
    }

    fn store(&self, keymap: &Keymap, cx: &mut Context) {
        self.form.store(&mut cx.store);
        keymap.store(&mut cx.store);
        cx.gamepad_layout.store(&mut cx.store);
    }

    pub fn card(&self, entry: &Entry, keymap: &Keymap, cx: &Context) -> Card {
        let mut list = self.form.fields();
        let reset = |label| Button::new("reset", label, Command::ResetSettings);
        let role = if self.form.problem().is_some() { Role::Disabled } else { Role::Primary };
        let done = Button::new("done", "Done", Command::Done).role(role);
        let (title, buttons) = if self.kind == CardKind::Edit {
            ("Edit mode", vec![reset("Reset to default"), done])
        } else {
            let is_volume = |widget: &Widget| matches!(widget, Widget::Field(field) if field.id == VOLUME.id);
            list.retain(|widget| !(entry.sounds.is_empty() && is_volume(widget)));
            // A link can show the stats without storing anything.
            for widget in list.iter_mut().filter(|_| cx.device_stats.is_some()) {
                if let Widget::Field(Field { id, control: FieldControl::Choice { chosen, .. }, .. }) = widget
                    && *id == DEVICE_STATS.id
                {
                    *chosen = 1;
                }
            }
            list.extend(self.remapping.widgets(keymap, cx));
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

impl Shell {
    pub(super) fn settings_card(&self) -> Option<&SettingsCard> {
        if let Some(Layer::Settings(card)) = self.layers.last() { Some(card) } else { None }
    }

    /// The table that the Settings card wants the next press for, even one that would press a button.
    pub fn listening(&self) -> Option<Table> {
        self.settings_card()?.remapping.listening()
    }

    pub fn stop_listening(&mut self, cx: &mut Context) {
        if self.listening().is_some() {
            self.capture(Pressed::Key("escape"), cx);
        }
    }

    pub fn capture(&mut self, pressed: Pressed<'_>, cx: &mut Context) {
        self.change_settings(cx, |card, keymap, cx| card.remapping.capture(pressed, keymap, cx));
    }

    /// Returns whether there was a card with fields, or a scrubber.
    pub fn edit(&mut self, id: &str, text: &str, cx: &mut Context) -> bool {
        if let (SCRUBBER_ID, Ok(share @ 0.0..=1.0)) = (id, text.parse()) {
            return self.replay_mut().map(|player| player.scrub(share, cx)).is_some();
        }
        self.change_settings(cx, |card, keymap, cx| card.edit(id, text, keymap, cx));
        self.settings_card().is_some()
    }

    pub fn slide(&mut self, id: &str, share: f32, cx: &mut Context) {
        match self.replay_mut().filter(|_| id == SCRUBBER_ID) {
            Some(player) => player.scrub(share.into(), cx),
            None => self.change_settings(cx, |card, _, _| card.form.slide(id, share)),
        }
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
        let has_keys = !(self.keymap.is_default() && cx.gamepad_layout.is_default());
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
        card.store(&self.keymap, cx);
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

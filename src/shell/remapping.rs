//! The part of the Settings card where keys and gamepad buttons are chosen.

use crate::game::Context;
use crate::input::{Bindable, GamepadButton, KeyName, Keymap, LAYOUT_ROWS, RawControl, Slot, SlotTable};
use crate::ui::{Field, FieldControl, Widget};

const DEVICE_FIELD: &str = "device";

/// Which table a row is of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Keys,
    Buttons,
    /// Which control is which, on a pad that the system does not know.
    Layout,
}

/// What the player has pressed while a slot was listening.
#[derive(Clone, Copy)]
pub enum Pressed<'a> {
    /// By its `event.key` name in lower case.
    Key(&'a str),
    Button(GamepadButton),
    Raw(RawControl),
}

pub struct Remapping {
    /// `Keys` or `Buttons`.
    shown: Table,
    /// The slot that the next press will go to.
    listening: Option<(Table, Slot)>,
    /// A row, and what came of the last press that was chosen for it.
    remark: Option<(Table, usize, String)>,
}

impl Remapping {
    pub fn new(shows_gamepad: bool) -> Self {
        Self {
            shown: if shows_gamepad { Table::Buttons } else { Table::Keys },
            listening: None,
            remark: None,
        }
    }

    pub fn listening(&self) -> Option<Table> {
        self.listening.map(|(table, _)| table)
    }

    pub fn stop(&mut self) {
        (self.listening, self.remark) = (None, None);
    }

    /// A row's field reports which of its slots was pressed.
    pub fn edit(&mut self, id: &str, text: &str, keymap: &Keymap, cx: &mut Context) {
        if id == DEVICE_FIELD {
            return *self = Self::new(text == "1");
        }
        let binding =
            keymap.bindings.iter().position(|binding| binding.id == id).map(|row| (self.shown, row));
        let row = binding.or(LAYOUT_ROWS.iter().position(|row| row.1 == id).map(|row| (Table::Layout, row)));
        let slot = row.zip(text.parse().ok()).map(|((table, row), index)| (table, (row, index)));
        let exists = |&(table, (_, index)): &(Table, Slot)| match table {
            Table::Keys => index < KeyName::SLOTS,
            Table::Buttons => index < GamepadButton::SLOTS,
            Table::Layout => index < RawControl::SLOTS,
        };
        (self.listening, self.remark) = (slot.filter(exists).filter(|_| slot != self.listening), None);
        match self.listening() {
            Some(Table::Keys) => cx.say(format_args!("Press a key, or Escape to leave it.")),
            Some(_) => cx.say(format_args!("Press a button, or Escape to leave it.")),
            None => {}
        }
    }

    /// Escape, or a press on the wrong device, leaves the slot as it is. So does Start, which always pauses.
    pub fn capture(&mut self, pressed: Pressed<'_>, keymap: &mut Keymap, cx: &mut Context) {
        let Some((table, slot @ (row, _))) = self.listening.take() else { return };
        let (remark, words) = match (table, pressed) {
            (_, Pressed::Key("escape") | Pressed::Button(GamepadButton::Start)) => return,
            (Table::Keys, Pressed::Key(name)) => match KeyName::new(name) {
                Some(key) => bind(&mut keymap.keys, slot, key),
                None => {
                    self.listening = Some((table, slot));
                    return self.remark = Some((table, row, "That key cannot be used. Try another.".into()));
                }
            },
            (Table::Buttons, Pressed::Button(button)) => bind(&mut keymap.buttons, slot, button),
            (Table::Layout, Pressed::Raw(control)) => bind(&mut cx.gamepad_layout, slot, control),
            _ => return,
        };
        cx.say(format_args!("{words}"));
        self.remark = remark.map(|remark| (table, row, remark));
    }

    fn field(
        &self,
        table: Table,
        row: usize,
        [id, label]: [&'static str; 2],
        labels: Vec<Option<String>>,
    ) -> Widget {
        let listening =
            self.listening.filter(|&(of, slot)| (of, slot.0) == (table, row)).map(|(_, slot)| slot.1);
        let remark = self.remark.as_ref().filter(|remark| (remark.0, remark.1) == (table, row));
        let prompt = if table == Table::Keys { "Press a key" } else { "Press one" };
        let control = FieldControl::Keys { labels, listening, prompt };
        Widget::Field(Field { id, label, control, problem: remark.map(|remark| remark.2.clone()) })
    }

    pub fn widgets(&self, keymap: &Keymap, cx: &Context) -> Vec<Widget> {
        let shows_gamepad = self.shown == Table::Buttons;
        let control = FieldControl::Choice { labels: &["Keyboard", "Gamepad"], chosen: shows_gamepad.into() };
        let device = Field { id: DEVICE_FIELD, label: "Set up", control, problem: None };
        let mut widgets = vec![Widget::Section("Controls"), Widget::Field(device)];
        if shows_gamepad && cx.has_unknown_gamepad {
            widgets.push(Widget::Section("Teach us your gamepad"));
            widgets.push(Widget::Note("Pick a slot, then press that button.".into()));
            widgets.extend(LAYOUT_ROWS.iter().enumerate().map(|(row, &(_, id, label))| {
                self.field(Table::Layout, row, [id, label], cx.gamepad_layout.labels(row))
            }));
            widgets.push(Widget::Section("In this game"));
        }
        widgets.extend(keymap.bindings.iter().enumerate().map(|(row, binding)| {
            let labels = if shows_gamepad { keymap.buttons.labels(row) } else { keymap.keys.labels(row) };
            self.field(self.shown, row, [binding.id, binding.label], labels)
        }));
        let note = "The left stick is a second D-pad. Start always pauses.";
        widgets.extend(shows_gamepad.then(|| Widget::Note(note.into())));
        widgets
    }
}

/// Returns a remark to show, and words to say.
fn bind<T: Bindable>(table: &mut SlotTable<T>, slot: Slot, pressed: T) -> (Option<String>, String) {
    (table.bind(slot, pressed), table.row_in_words(slot.0))
}

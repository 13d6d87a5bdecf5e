//! The player's keys and gamepad buttons for one game's bindings.

use super::slot_table::{Bindable, Row, SlotTable};
use super::{Binding, Focus, GamepadButton};
use crate::command::Command;
use crate::storage::Store;

/// Keys that type nothing, with their labels. A key is stored as its character's code, or as its place
/// here counted on from the last character's, so this list may only grow at its end.
const NAMED_KEYS: [(&str, &str); 13] = [
    ("arrowleft", "\u{2190}"),
    ("arrowright", "\u{2192}"),
    ("arrowup", "\u{2191}"),
    ("arrowdown", "\u{2193}"),
    ("enter", "Enter"),
    ("shift", "Shift"),
    ("backspace", "Backspace"),
    ("delete", "Delete"),
    ("insert", "Insert"),
    ("home", "Home"),
    ("end", "End"),
    ("pageup", "Page Up"),
    ("pagedown", "Page Down"),
];
const FIRST_NAMED_CODE: u64 = char::MAX as u64 + 1;

/// A key that can be bound, held as its number in storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyName(u64);

impl KeyName {
    /// By its `event.key` name in lower case.
    pub fn new(name: &str) -> Option<Self> {
        let named = NAMED_KEYS.iter().position(|(known, _)| *known == name);
        let typed = name.parse().ok().filter(|character: &char| !character.is_control());
        named.map(|index| FIRST_NAMED_CODE + index as u64).or(typed.map(u64::from)).map(Self)
    }

    fn character(self) -> Option<char> {
        char::from_u32(self.0.try_into().ok()?).filter(|character| !character.is_control())
    }
}

impl Bindable for KeyName {
    const NOUN: &str = "key";
    const SLOTS: usize = 2;

    fn code(&self) -> u64 {
        self.0
    }

    fn from_code(code: u64) -> Option<Self> {
        let is_named = (FIRST_NAMED_CODE..FIRST_NAMED_CODE + NAMED_KEYS.len() as u64).contains(&code);
        Some(Self(code)).filter(|key| is_named || key.character().is_some())
    }

    fn label(&self) -> String {
        match self.character() {
            None => NAMED_KEYS[(self.0 - FIRST_NAMED_CODE) as usize].1.into(),
            Some(' ') => "Space".into(),
            Some(character) if character.to_uppercase().len() == 1 => character.to_uppercase().collect(),
            Some(character) => character.into(),
        }
    }
}

/// Both tables have a row for each binding.
pub struct Keymap {
    pub bindings: Vec<Binding>,
    pub keys: SlotTable<KeyName>,
    pub buttons: SlotTable<GamepadButton>,
}

impl Keymap {
    pub fn stored(game_id: &str, bindings: Vec<Binding>, store: &Store) -> Self {
        let keys = bindings.iter().map(|&Binding { id, label, keys, .. }| {
            let defaults = keys.iter().filter_map(|name| KeyName::new(name)).collect();
            Row { store_key: format!("{game_id}.{id}"), label, defaults }
        });
        let buttons = bindings.iter().map(|&Binding { id, label, buttons, .. }| {
            let store_key = format!("{game_id}.{}", id.replacen("key-", "pad-", 1));
            Row { store_key, label, defaults: buttons.into() }
        });
        Self { keys: SlotTable::stored(keys, store), buttons: SlotTable::stored(buttons, store), bindings }
    }

    pub fn is_default(&self) -> bool {
        self.keys.is_default() && self.buttons.is_default()
    }

    pub fn reset(&mut self) {
        self.keys.reset();
        self.buttons.reset();
    }

    pub fn store(&self, store: &mut Store) {
        self.keys.store(store);
        self.buttons.store(store);
    }

    /// The command of a key, by its `event.key` name in lower case.
    pub fn key_command(&self, name: &str, focus: Focus) -> Option<Command> {
        focus
            .key_command(name)
            .or_else(|| Some(self.bindings[self.keys.find(&KeyName::new(name)?)?.0].command))
    }

    pub fn gamepad_command(&self, button: GamepadButton, focus: Focus) -> Option<Command> {
        let bound = self.buttons.find(&button).filter(|_| focus == Focus::Board);
        focus.gamepad_command(button).or(bound.map(|(row, _)| self.bindings[row].command))
    }

    /// Labels for a hint: all the keys of one command, or one key each of several.
    pub fn key_labels(&self, commands: &[Command]) -> Vec<String> {
        let each = if commands.len() == 1 { KeyName::SLOTS } else { 1 };
        self.rows_of(commands)
            .flat_map(|row| self.keys.labels(row).into_iter().flatten().take(each))
            .collect()
    }

    pub fn gamepad_labels(&self, commands: &[Command]) -> Vec<String> {
        self.rows_of(commands).flat_map(|row| self.buttons.labels(row)).flatten().collect()
    }

    fn rows_of(&self, commands: &[Command]) -> impl Iterator<Item = usize> {
        (0..self.bindings.len()).filter(|&row| commands.contains(&self.bindings[row].command))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GAMES;

    fn jelly() -> Keymap {
        GAMES[0].keymap(&Store::default())
    }

    fn index(id: &str) -> usize {
        jelly().bindings.iter().position(|binding| binding.id == id).unwrap()
    }

    fn bind(map: &mut Keymap, id: &str, slot: usize, name: &str) -> Option<String> {
        map.keys.bind((index(id), slot), KeyName::new(name).unwrap())
    }

    fn all_labels(map: &Keymap) -> Vec<Option<String>> {
        (0..map.bindings.len())
            .flat_map(|row| [map.keys.labels(row), map.buttons.labels(row)].concat())
            .collect()
    }

    /// The id of the binding that a key works in play.
    fn job(map: &Keymap, name: &str) -> Option<&'static str> {
        let command = map.key_command(name, Focus::Board)?;
        Some(map.bindings.iter().find(|binding| binding.command == command).unwrap().id)
    }

    #[test]
    fn no_game_has_a_key_or_a_button_twice_and_each_key_can_be_stored() {
        for game in GAMES {
            let map = game.keymap(&Store::default());
            for (index, binding) in map.bindings.iter().enumerate() {
                for (slot, name) in binding.keys.iter().enumerate() {
                    let key = KeyName::new(name).unwrap();
                    assert_eq!(
                        (map.keys.find(&key), job(&map, name)),
                        (Some((index, slot)), Some(binding.id))
                    );
                    assert_eq!(KeyName::from_code(key.code()), Some(key));
                }
                for (slot, button) in binding.buttons.iter().enumerate() {
                    assert_eq!(map.buttons.find(button), Some((index, slot)), "{}", binding.id);
                    assert_eq!(GamepadButton::from_code(button.code()), Some(*button));
                }
                assert!(binding.id.starts_with("key-"), "{}", binding.id);
            }
        }
    }

    #[test]
    fn a_key_that_is_taken_is_swapped_and_explained() {
        let mut map = jelly();
        assert_eq!(bind(&mut map, "key-back", 0, " ").unwrap(), "Space was for Hard drop, which is now Z.");
        assert_eq!([" ", "z"].map(|name| job(&map, name)), [Some("key-back"), Some("key-hard")]);
        assert_eq!(bind(&mut map, "key-left", 1, "z").unwrap(), "Z was for Hard drop, which has no key now.");
        assert_eq!(bind(&mut map, "key-left", 1, "z").unwrap(), "Z is free now.");
        assert_eq!(job(&map, "z"), None);
        assert_eq!(KeyName::new("dead"), None);
        assert_eq!(job(&map, "arrowleft"), Some("key-left"));
    }

    #[test]
    fn any_letter_is_remembered_and_junk_is_passed_over() {
        let (mut map, mut store) = (jelly(), Store::default());
        assert_eq!(bind(&mut map, "key-back", 0, "\u{44f}"), None);
        bind(&mut map, "key-hold", 0, "x");
        map.store(&mut store);
        assert_eq!(all_labels(&GAMES[0].keymap(&store)), all_labels(&map));
        assert_eq!(map.key_labels(&[map.bindings[index("key-back")].command]), ["\u{42f}"]);

        jelly().store(&mut store);
        [7, 0xd800, u64::MAX].into_iter().for_each(|junk| {
            store.set("jelly.key-left.0", junk);
            store.set("jelly.pad-left.0", junk.max(GamepadButton::Start.code()));
            assert_eq!(all_labels(&GAMES[0].keymap(&store)), all_labels(&jelly()));
        });
    }
}

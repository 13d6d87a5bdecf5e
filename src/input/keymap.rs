//! The player's keys for one game's bindings, and how they are stored.

use super::{Binding, Focus, GamepadButton};
use crate::command::Command;
use crate::storage::Store;

/// How many keys one command can have.
pub const SLOTS: usize = 2;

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
const NO_KEY_CODE: u64 = 0;

fn code_of(name: &str) -> Option<u64> {
    let named = NAMED_KEYS.iter().position(|(known, _)| *known == name);
    let typed = name.parse().ok().filter(|character: &char| !character.is_control());
    named.map(|index| FIRST_NAMED_CODE + index as u64).or(typed.map(u64::from))
}

fn name_of(code: u64) -> Option<String> {
    match code.checked_sub(FIRST_NAMED_CODE) {
        Some(index) => NAMED_KEYS.get(usize::try_from(index).ok()?).map(|(name, _)| (*name).into()),
        None => char::from_u32(code as u32).filter(|character| !character.is_control()).map(Into::into),
    }
}

/// As it is written on the key.
fn key_label(name: &str) -> String {
    match NAMED_KEYS.iter().find(|(known, _)| *known == name) {
        Some((_, label)) => (*label).into(),
        None if name == " " => "Space".into(),
        None => Some(name.to_uppercase()).filter(|upper| upper.chars().count() == 1).unwrap_or(name.into()),
    }
}

pub struct Keymap {
    pub bindings: Vec<Binding>,
    game_id: &'static str,
    /// For each binding. No key is here twice.
    keys: Vec<[Option<String>; SLOTS]>,
}

impl Keymap {
    /// Starts from the bindings' own keys.
    pub fn new(game_id: &'static str, bindings: Vec<Binding>) -> Self {
        let mut map = Self { bindings, game_id, keys: Vec::new() };
        map.reset();
        map
    }

    pub fn is_default(&self) -> bool {
        self.places().all(|(index, slot)| self.keys[index][slot] == self.bindings[index].default_key(slot))
    }

    pub fn reset(&mut self) {
        let keys = |binding: &Binding| std::array::from_fn(|slot| binding.default_key(slot));
        self.keys = self.bindings.iter().map(keys).collect();
    }

    /// Takes up the stored keys. A code that is no key's is passed over.
    pub fn load(&mut self, store: &Store) {
        self.reset();
        for (index, slot) in self.places() {
            let Some(code) = store.get(&self.store_key(index, slot)) else { continue };
            if let Some(name) = name_of(code) {
                self.find(&name).into_iter().for_each(|(index, slot)| self.keys[index][slot] = None);
                self.keys[index][slot] = Some(name);
            } else if code == NO_KEY_CODE {
                self.keys[index][slot] = None;
            }
        }
    }

    pub fn store(&self, store: &mut Store) {
        for (index, slot) in self.places() {
            let (key, name) = (self.store_key(index, slot), &self.keys[index][slot]);
            if *name != self.bindings[index].default_key(slot) || store.get(&key).is_some() {
                store.set(&key, name.as_deref().and_then(code_of).unwrap_or(NO_KEY_CODE));
            }
        }
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        (0..self.keys.len()).flat_map(|index| (0..SLOTS).map(move |slot| (index, slot)))
    }

    fn store_key(&self, index: usize, slot: usize) -> String {
        format!("{}.{}.{slot}", self.game_id, self.bindings[index].id)
    }

    fn find(&self, name: &str) -> Option<(usize, usize)> {
        self.places().find(|&(index, slot)| self.keys[index][slot].as_deref() == Some(name))
    }

    /// The command of a key, by its `event.key` name in lower case.
    pub fn key_command(&self, name: &str, focus: Focus) -> Option<Command> {
        focus.key_command(name).or_else(|| self.find(name).map(|(index, _)| self.bindings[index].command))
    }

    pub fn gamepad_command(&self, button: GamepadButton, focus: Focus) -> Option<Command> {
        let bound = self.bindings.iter().find(|binding| binding.buttons.contains(&button));
        focus
            .gamepad_command(button)
            .or(bound.filter(|_| focus == Focus::Board).map(|binding| binding.command))
    }

    pub fn can_bind(name: &str) -> bool {
        code_of(name).is_some()
    }

    /// Gives a key to a command, or takes it away if it is in that slot already. A command that had it
    /// gets the replaced key in exchange. Returns what the player should be told.
    pub fn bind(&mut self, index: usize, slot: usize, name: &str) -> Option<String> {
        if !Self::can_bind(name) {
            return Some("That key cannot be used. Try another.".into());
        }
        let rival = self.find(name);
        let replaced = self.keys[index][slot].replace(name.into());
        let (rival, rival_slot) = rival?;
        if (rival, rival_slot) == (index, slot) {
            self.keys[index][slot] = None;
            return Some(format!("{} is free now.", key_label(name)));
        }
        self.keys[rival][rival_slot] = replaced;
        let (label, summary) = (self.bindings[rival].label, self.summary(rival));
        (rival != index).then(|| format!("{} was for {label}, which {summary}.", key_label(name)))
    }

    /// A binding's keys in words that follow its label, such as "is now X or Z".
    pub fn summary(&self, index: usize) -> String {
        let labels: Vec<_> = self.labels(index).into_iter().flatten().collect();
        if labels.is_empty() { "has no key now".into() } else { format!("is now {}", labels.join(" or ")) }
    }

    pub fn labels(&self, index: usize) -> [Option<String>; SLOTS] {
        self.keys[index].each_ref().map(|name| name.as_deref().map(key_label))
    }

    /// Labels for a hint: all the keys of one command, or one key each of several.
    pub fn key_labels(&self, commands: &[Command]) -> Vec<String> {
        let each = if commands.len() == 1 { SLOTS } else { 1 };
        self.indices_of(commands)
            .flat_map(|index| self.labels(index).into_iter().flatten().take(each))
            .collect()
    }

    pub fn gamepad_labels(&self, commands: &[Command]) -> Vec<String> {
        let buttons = self.indices_of(commands).flat_map(|index| self.bindings[index].buttons);
        buttons.map(|button| button.label().into()).collect()
    }

    fn indices_of(&self, commands: &[Command]) -> impl Iterator<Item = usize> {
        (0..self.bindings.len()).filter(|&index| commands.contains(&self.bindings[index].command))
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
                    assert_eq!((map.find(name), job(&map, name)), (Some((index, slot)), Some(binding.id)));
                    assert_eq!(code_of(name).and_then(name_of).as_deref(), Some(*name));
                }
                let mut earlier = map.bindings[..index].iter().flat_map(|earlier| earlier.buttons);
                assert!(earlier.all(|button| !binding.buttons.contains(button)), "{}", binding.id);
                assert!(binding.id.starts_with("key-"), "{}", binding.id);
            }
        }
    }

    #[test]
    fn a_key_that_is_taken_is_swapped_and_explained() {
        let mut map = jelly();
        assert_eq!(map.bind(index("key-back"), 0, " ").unwrap(), "Space was for Hard drop, which is now Z.");
        assert_eq!([" ", "z"].map(|name| job(&map, name)), [Some("key-back"), Some("key-hard")]);
        assert_eq!(
            map.bind(index("key-left"), 1, "z").unwrap(),
            "Z was for Hard drop, which has no key now."
        );
        assert_eq!(map.bind(index("key-left"), 1, "z").unwrap(), "Z is free now.");
        assert_eq!(job(&map, "z"), None);
        assert!(map.bind(index("key-left"), 0, "dead").unwrap().contains("cannot be used"));
        assert_eq!(job(&map, "arrowleft"), Some("key-left"));
    }

    #[test]
    fn any_letter_is_remembered_and_junk_is_passed_over() {
        let (mut map, mut store) = (jelly(), Store::default());
        assert_eq!(map.bind(index("key-back"), 0, "\u{44f}"), None);
        map.bind(index("key-hold"), 0, "x");
        map.store(&mut store);
        assert_eq!(GAMES[0].keymap(&store).keys, map.keys);
        assert_eq!(map.key_labels(&[map.bindings[index("key-back")].command]), ["\u{42f}"]);

        jelly().store(&mut store);
        [7, 0xd800, u64::MAX].into_iter().for_each(|junk| {
            store.set("jelly.key-left.0", junk);
            assert_eq!(GAMES[0].keymap(&store).keys, jelly().keys);
        });
    }
}

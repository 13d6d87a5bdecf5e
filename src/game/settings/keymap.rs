//! Which keys do what. A game only ever hears its default keys: the map turns the player's into those.

use crate::game::{Entry, Store};
use crate::input::GamepadButton;
use crate::ui::KeyHint;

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

/// Something that a key or a gamepad's button does.
#[derive(Debug)]
pub struct Command {
    /// Its name on the Settings card and in storage.
    pub id: &'static str,
    pub label: &'static str,
    /// By their `event.key` names, in lower case. The game hears the first in place of any other key.
    pub keys: &'static [&'static str],
    pub buttons: &'static [GamepadButton],
}

impl Command {
    pub const fn new(
        id: &'static str,
        label: &'static str,
        keys: &'static [&'static str],
        buttons: &'static [GamepadButton],
    ) -> Self {
        Self { id, label, keys, buttons }
    }

    fn default_key(&self, slot: usize) -> Option<String> {
        self.keys.get(slot).copied().map(Into::into)
    }
}

pub const MUTE: Command = Command::new("key-mute", "Mute", &["m"], &[]);
pub const PAUSE: Command = Command::new("key-pause", "Pause", &["p"], &[]);
pub const CINEMA: Command = Command::new("key-cinema", "Cinema", &["v"], &[]);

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

#[derive(Clone)]
pub struct Keymap {
    entry: &'static Entry,
    /// For each of the game's commands. No key is here twice.
    keys: Vec<[Option<String>; SLOTS]>,
}

impl Keymap {
    pub fn defaults(entry: &'static Entry) -> Self {
        let keys = entry.commands.iter().map(|command| std::array::from_fn(|slot| command.default_key(slot)));
        Self { entry, keys: keys.collect() }
    }

    /// A stored code that is no key's is passed over.
    pub fn stored(entry: &'static Entry, store: &Store) -> Self {
        let mut map = Self::defaults(entry);
        for (index, slot) in map.places() {
            let Some(code) = store.get(&map.store_key(index, slot)) else { continue };
            if let Some(name) = name_of(code) {
                map.find(&name).into_iter().for_each(|(index, slot)| map.keys[index][slot] = None);
                map.keys[index][slot] = Some(name);
            } else if code == NO_KEY_CODE {
                map.keys[index][slot] = None;
            }
        }
        map
    }

    pub fn keep(&self, store: &mut Store) {
        for (index, slot) in self.places() {
            let (key, name) = (self.store_key(index, slot), &self.keys[index][slot]);
            if *name != self.entry.commands[index].default_key(slot) || store.get(&key).is_some() {
                store.set(&key, name.as_deref().and_then(code_of).unwrap_or(NO_KEY_CODE));
            }
        }
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        (0..self.keys.len()).flat_map(|index| (0..SLOTS).map(move |slot| (index, slot)))
    }

    fn store_key(&self, index: usize, slot: usize) -> String {
        format!("{}.{}.{slot}", self.entry.id, self.entry.commands[index].id)
    }

    fn find(&self, name: &str) -> Option<(usize, usize)> {
        self.places().find(|&(index, slot)| self.keys[index][slot].as_deref() == Some(name))
    }

    /// What the game hears for a key. `None` for a default key that has lost its job.
    pub fn heard<'a>(&self, name: &'a str) -> Option<&'a str> {
        let Some((index, _)) = self.find(name) else {
            return self.entry.commands.iter().all(|command| !command.keys.contains(&name)).then_some(name);
        };
        let defaults = self.entry.commands[index].keys;
        Some(if defaults.contains(&name) { name } else { defaults[0] })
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
        let (label, standing) = (self.entry.commands[rival].label, self.standing(rival));
        (rival != index).then(|| format!("{} was for {label}, which {standing}.", key_label(name)))
    }

    /// What to say after a command's name, once its keys have changed.
    pub fn standing(&self, index: usize) -> String {
        let labels: Vec<_> = self.labels(index).into_iter().flatten().collect();
        if labels.is_empty() { "has no key now".into() } else { format!("is now {}", labels.join(" or ")) }
    }

    pub fn labels(&self, index: usize) -> [Option<String>; SLOTS] {
        self.keys[index].each_ref().map(|name| name.as_deref().map(key_label))
    }

    /// For a card: all the keys of one command, or one key each of several, by the commands' ids.
    pub fn hints(&self, hints: &[(&[&str], &'static str)]) -> Vec<KeyHint> {
        let labels = |ids: &[&str]| {
            let commands = (0..self.keys.len()).filter(|&index| ids.contains(&self.entry.commands[index].id));
            let each = if ids.len() == 1 { SLOTS } else { 1 };
            commands.flat_map(|index| self.labels(index).into_iter().flatten().take(each)).collect()
        };
        hints.iter().map(|&(ids, meaning)| KeyHint { keys: labels(ids), meaning }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::GAMES;

    fn index(id: &str) -> usize {
        GAMES[0].commands.iter().position(|command| command.id == id).unwrap()
    }

    #[test]
    fn no_game_has_a_key_or_a_button_twice_and_each_key_can_be_stored() {
        for game in GAMES {
            let map = Keymap::defaults(game);
            for (index, command) in game.commands.iter().enumerate() {
                for (slot, name) in command.keys.iter().enumerate() {
                    assert_eq!((map.find(name), map.heard(name)), (Some((index, slot)), Some(*name)));
                    assert_eq!(code_of(name).and_then(name_of).as_deref(), Some(*name));
                }
                let earlier = game.commands[..index].iter().flat_map(|earlier| earlier.buttons);
                assert!(earlier.clone().all(|button| !command.buttons.contains(button)), "{}", command.id);
            }
        }
    }

    #[test]
    fn a_key_that_is_taken_is_swapped_and_explained() {
        let mut map = Keymap::defaults(&GAMES[0]);
        assert_eq!(map.bind(index("key-back"), 0, " ").unwrap(), "Space was for Hard drop, which is now Z.");
        assert_eq!([" ", "z"].map(|name| map.heard(name)), [Some("z"), Some(" ")]);
        assert_eq!(
            map.bind(index("key-left"), 1, "z").unwrap(),
            "Z was for Hard drop, which has no key now."
        );
        assert_eq!(map.bind(index("key-left"), 1, "z").unwrap(), "Z is free now.");
        assert_eq!(map.heard("z"), None);
        assert!(map.bind(index("key-left"), 0, "dead").unwrap().contains("cannot be used"));
        assert_eq!(map.heard("arrowleft"), Some("arrowleft"));
    }

    #[test]
    fn any_letter_is_remembered_and_junk_is_passed_over() {
        let (mut map, mut store) = (Keymap::defaults(&GAMES[0]), Store::default());
        assert_eq!(map.bind(index("key-back"), 0, "\u{44f}"), None);
        map.bind(index("key-hold"), 0, "x");
        map.keep(&mut store);
        assert_eq!(Keymap::stored(&GAMES[0], &store).keys, map.keys);
        assert_eq!(map.hints(&[(&["key-back"], "")])[0].keys, ["\u{42f}"]);

        Keymap::defaults(&GAMES[0]).keep(&mut store);
        [7, 0xd800, u64::MAX].into_iter().for_each(|junk| {
            store.set("jelly.key-left.0", junk);
            assert_eq!(Keymap::stored(&GAMES[0], &store).keys, Keymap::defaults(&GAMES[0]).keys);
        });
    }
}

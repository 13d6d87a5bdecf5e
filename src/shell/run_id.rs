//! An id for a game from its deal to its end, which outlasts a reload.

use super::Shell;
use crate::game::Context;
use crate::json_file::MAX_EXACT;
use crate::state_hash::StateHash;

impl Shell {
    /// A random seed is enough to tell a game by. Where the address fixes the seed, each game gets a random
    /// number too, which is stored from its first move.
    pub fn run_id(&mut self, cx: &mut Context) -> String {
        let (rules, key) = (self.game.rules_mut(), format!("{}.run.{}", self.entry.id, self.mode));
        let seed = rules.position().seed;
        if cx.launch.seed == Some(seed) {
            let stored = cx.store.get(&key);
            let number = rules.run_number().or(stored.filter(|_| rules.has_moves()));
            rules.set_run_number(number.unwrap_or_else(|| cx.random_bits() % MAX_EXACT));
            let wanted = rules.run_number().filter(|_| rules.has_moves());
            if stored != wanted && !rules.is_edited() {
                cx.store.set_text(&key, wanted.map(|number| number.to_string()).as_deref());
            }
        }
        let mut hash = StateHash::default();
        hash.add(
            key.bytes().map(u64::from).chain([seed, rules.is_practice().into()]).chain(rules.run_number()),
        );
        hash.finish()
    }
}

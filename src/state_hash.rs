//! The hash of a game's state.

use std::hash::Hasher;

/// FNV-1a over little-endian 64-bit words. `derive(Hash)` would mix in pointer-sized lengths, and
/// so differ between wasm and native.
#[derive(Default)]
pub struct StateHash(fnv::FnvHasher);

impl StateHash {
    pub fn add(&mut self, words: impl IntoIterator<Item = u64>) {
        for word in words {
            self.0.write(&word.to_le_bytes());
        }
    }

    pub fn finish(&self) -> String {
        format!("{:016x}", self.0.finish())
    }
}

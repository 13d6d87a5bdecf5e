//! A game's entry in the list: all that the rest of the program knows of it before it opens.

use super::hook::TestHook;
use super::settings::{SHARED_PREFIX, Setting, Values};
use super::stepped::SteppedGame;
use super::{AnyGame, Context, Demo, Game, Listing, Settings};
use crate::audio::Sound;
use crate::command::Command;
use crate::games::GAMES;
use crate::input::{Binding, Keymap};
use crate::render::Scene;
use crate::replay::{Checkpoint, Recorded, Recording, Replay};
use crate::storage::Store;

/// Declares each folder as a module, and lists its `ENTRY` in `GAMES`. The tools have their own
/// definition, which takes each folder's `listing.rs` alone.
macro_rules! register_games {
    ($($(#[$condition:meta])* $folder:ident,)*) => {
        $($(#[$condition])* pub mod $folder;)*

        pub static GAMES: &[crate::game::Entry] = &[$($(#[$condition])* $folder::ENTRY),*];
    };
}

pub type Dealt = Result<Box<dyn Recording>, String>;
type Opener = fn(Box<dyn Recording>, &mut Scene, &Context) -> Box<dyn AnyGame>;

pub struct Entry {
    pub id: &'static str,
    pub listing: &'static Listing,
    /// A PNG, for the menus.
    pub thumbnail: &'static [u8],
    /// Pause, New game, Mute and Read board are added, unless one of these has their command or their key.
    pub bindings: &'static [Binding],
    /// Every sound that it may play. With none, it has no Mute and no Volume.
    pub sounds: &'static [&'static Sound],
    /// What its Settings card offers, beside what all games have.
    pub settings: &'static [Setting],
    /// If its mode is one of those, and so all modes share one game in progress: that setting, and the value
    /// of the `mode` parameter for each of its choices.
    pub mode_setting: Option<(&'static Setting, &'static [&'static str])>,
    /// Whether it keeps its latest results, and the replay of its best.
    pub keeps_results: bool,
    /// The commands that act for as long as they are held, and so are pressed again as play goes on.
    pub held_commands: &'static [Command],
    /// The stored keys of switches that it has elsewhere, which Reset all clears too.
    pub switch_keys: &'static [&'static str],
    /// What edit mode offers: rules for the next game, and looks. With no rules, it has no edit mode.
    pub editable_rules: &'static [Setting],
    pub editable_looks: &'static [Setting],
    /// Whether any key or tap leaves its start card.
    pub starts_on_any_input: bool,
    /// It is played against the clock, so it pauses as it loses the focus, and a saved game opens paused.
    pub is_real_time: bool,
    /// Time to see the last move before the card of a win or a game over covers it.
    pub ending_delay_us: u64,
    /// Behind its win card a prize takes the board's place, and a winning replay ends with that.
    pub shows_prize: bool,

    /// Deals a new game of a mode, from a seed.
    pub deal: fn(usize, u64, &Context) -> Box<dyn Recording>,
    /// Deals the start of a replay.
    pub deal_from_replay: fn(&Replay) -> Dealt,
    pub open: Opener,
    pub open_demo: fn(&mut Scene) -> Box<dyn Demo>,
}

fn deal<G: Game>(settings: Settings<G>, seed: u64, checkpoint: Option<&Checkpoint>) -> Dealt {
    let dealt = Recorded::new(G::deal(&settings, seed)?, settings, seed);
    Ok(Box::new(if let Some(checkpoint) = checkpoint { dealt.at_checkpoint(checkpoint)? } else { dealt }))
}

impl Entry {
    /// The `ending_delay_us` of a game that does not choose its own.
    pub const ENDING_DELAY_US: u64 = 750_000;

    /// A silent game with no settings. Struct update syntax gives it more.
    pub const fn new<G: TestHook, D: Demo>(
        listing: &'static Listing,
        thumbnail: &'static [u8],
        bindings: &'static [Binding],
    ) -> Self {
        Self {
            id: listing.id,
            listing,
            thumbnail,
            bindings,
            sounds: &[],
            settings: &[],
            mode_setting: None,
            keeps_results: false,
            held_commands: &[],
            switch_keys: &[],
            editable_rules: &[],
            editable_looks: &[],
            starts_on_any_input: false,
            is_real_time: false,
            ending_delay_us: Self::ENDING_DELAY_US,
            shows_prize: false,
            deal: |mode, seed, cx| {
                deal::<G>(G::settings(mode, cx), seed, None).expect("a game takes its own settings")
            },
            deal_from_replay: |replay| {
                let mut game = deal::<G>(replay.settings()?, replay.seed, replay.checkpoint.as_ref())?;
                if replay.is_practice {
                    game.make_practice();
                }
                Ok(game)
            },
            open: |rules, scene, cx| Box::new(SteppedGame::<G>::new(rules, scene, cx)),
            open_demo: |scene| Box::new(D::new(scene)),
        }
    }

    pub fn find(id: &str) -> Result<&'static Self, String> {
        GAMES.iter().find(|entry| entry.id == id).ok_or_else(|| {
            format!("the games are: {}", GAMES.iter().map(|entry| entry.id).collect::<Vec<_>>().join(", "))
        })
    }

    /// The values that the `mode` parameter takes for it.
    pub fn modes(&self) -> &'static [&'static str] {
        self.mode_setting.map_or(self.listing.modes, |(_, modes)| modes)
    }

    /// The player's keys and buttons for it.
    pub fn keymap(&self, store: &Store) -> Keymap {
        let mute = (!self.sounds.is_empty()).then_some(Binding::MUTE);
        let common = [Binding::PAUSE, Binding::NEW_GAME].into_iter().chain(mute).chain([Binding::READ_BOARD]);
        let common = common.filter(|common| !self.bindings.iter().any(|own| own.clashes_with(common)));
        Keymap::stored(self.id, self.bindings.iter().copied().chain(common).collect(), store)
    }

    /// The player's values for its `settings`.
    pub fn stored_settings(&self, store: &Store) -> Values {
        Values::stored(self.settings, format!("{}.{SHARED_PREFIX}", self.id), store)
    }

    /// The player's values for its `editable_rules` and its `editable_looks`.
    pub fn stored_edits(&self, store: &Store) -> [Values; 2] {
        [self.editable_rules, self.editable_looks]
            .map(|settings| Values::stored(settings, format!("{}.edit", self.id), store))
    }
}

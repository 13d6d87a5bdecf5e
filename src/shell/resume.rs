//! Opens a game from its saves, at the place where the player was before a reload.

use serde::{Deserialize, Serialize};

use super::Shell;
use super::count_in::CountIn;
use super::ending::Ending;
use super::layer::{Layer, Question};
use super::slots::{ModeSlot, opening_mode};
use crate::command::{CardKind, Command};
use crate::game::{Context, Entry};
use crate::render::Scene;
use crate::storage::{Autosave, Records, history};

/// What a reload needs beside the saves. The page keeps it in its history entry, so a new visit has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResumePoint {
    game: String,
    mode: usize,
    /// Deals the same game again if it had no move yet, and so no save.
    seed: u64,
    chosen_day: Option<u32>,
    is_over: bool,
    is_win_due: bool,
    /// By name, bottom first.
    cards: Vec<String>,
    /// What a question about new rules lists.
    changed_rules: Option<Vec<String>>,
}

impl Shell {
    /// Opens a game with its saves, and adds its meshes and materials to the scene.
    pub fn new(
        entry: &'static Entry,
        resume: Option<&ResumePoint>,
        scene: &mut Scene,
        cx: &mut Context,
    ) -> Self {
        let mut notice = None;
        let mut modes: Vec<_> = Autosave::all(entry)
            .map(|mut autosave| {
                let parked = autosave.load(&mut cx.store).map_err(|why| notice = Some(why)).unwrap_or(None);
                ModeSlot { previous: autosave.load_last(&cx.store), displaced: None, autosave, parked }
            })
            .collect();
        history::tidy(entry, &mut cx.store);
        let resume = resume.filter(|point| point.game == entry.id && point.mode < modes.len());
        let mode = resume.map_or_else(|| opening_mode(entry, cx), |point| point.mode);
        cx.chosen_day = resume.map_or(cx.chosen_day, |point| point.chosen_day);

        let slot = &mut modes[mode];
        let was_on_screen = |seed| resume.is_some_and(|point| point.is_over && point.seed == seed);
        let finished = slot.previous.take_if(|last| !last.can_go_on() && was_on_screen(last.position().seed));
        let saved = slot.parked.take().or(finished);
        modes.iter_mut().for_each(|slot| _ = slot.previous.take_if(|last| !last.can_go_on()));
        let first = if saved.is_some() && entry.is_real_time { Layer::Pause } else { Layer::Start };
        let rules = saved.unwrap_or_else(|| {
            let new = (entry.deal)(mode, resume.map_or_else(|| cx.new_seed(), |point| point.seed), cx);
            modes[mode].begun_or(new, &cx.store)
        });
        let game = (entry.open)(rules, scene, cx);
        let mut shell = Self {
            entry,
            keymap: entry.keymap(&cx.store),
            ending: Ending::new(&*game),
            count_in: CountIn::default(),
            game,
            modes,
            mode,
            records: Records::new(entry.id),
            layers: vec![first],
            synced_card: None,
            // A game may have been saved with a key held, so the first `sync` must interrupt it.
            is_synced_playing: true,
            is_away: false,
            is_cinema: false,
            hidden_card: None,
            is_unfolded: false,
        };
        shell.sync(cx);
        shell.records.begin(shell.game.rules(), &cx.store);
        shell.modes[mode].autosave.mark_clean(shell.game.rules(), 0);
        if resume.is_none() {
            shell.choose_linked_mode(cx);
        }
        // Another tab may have played on since, or storage may have failed.
        match (resume.filter(|point| point.seed == shell.rules().position().seed), cx.launch_of(entry.id).day)
        {
            (Some(point), _) => shell.reopen_cards(point, cx),
            (None, Some(day)) => shell.select_day(day, cx),
            // Of two unfinished dailies, today's comes first.
            (None, None) if shell.modes[mode].autosave.days_set_aside(&cx.store).contains(&cx.today()) => {
                shell.select_day(cx.today(), cx)
            }
            (None, None) => {}
        }
        shell.layers.extend(notice.map(Layer::Notice));
        shell.sync(cx);
        shell
    }

    /// Cards that show something which is not stored, such as a replay or a notice, stay closed.
    fn reopen_cards(&mut self, point: &ResumePoint, cx: &mut Context) {
        use CardKind::{Edit, Games, Pause, Settings, Start};
        self.layers.clear();
        self.ending.restore_win(point.is_win_due);
        let own = self.entry.bindings.iter().filter_map(|binding| match binding.command {
            Command::Open(kind) => Some(kind),
            _ => None,
        });
        let edit = (!self.entry.editable_rules.is_empty()).then_some(Edit);
        let kinds: Vec<_> = [Start, Pause, Settings, Games].into_iter().chain(edit).chain(own).collect();
        for name in &point.cards {
            match kinds.iter().find(|kind| kind.name() == name) {
                Some(&kind @ CardKind::Own(_)) => self.layers.push(Layer::Game(kind)),
                Some(&kind) => self.open(kind, cx),
                None if name == CardKind::Confirm.name() => {
                    let new_rules = point.changed_rules.clone().map(|changes| Question::NewRules { changes });
                    self.layers.push(Layer::Confirm(new_rules.unwrap_or(Question::NewGame)))
                }
                None => {}
            }
        }
        if self.entry.is_real_time && self.can_pause() {
            self.layers.push(Layer::Pause);
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn resume_point(&self, cx: &Context) -> ResumePoint {
        // A question about anything but a new game is dropped, which is its safe answer.
        let is_kept = |layer: &&Layer| !(matches!(layer, Layer::Confirm(_)) && layer.is_menu());
        ResumePoint {
            game: self.entry.id.into(),
            mode: self.mode,
            seed: self.rules().position().seed,
            chosen_day: cx.chosen_day,
            is_over: self.rules().status().is_over,
            is_win_due: self.ending.is_win_due(),
            changed_rules: self.layers.iter().find_map(|layer| match layer {
                Layer::Confirm(Question::NewRules { changes }) => Some(changes.clone()),
                _ => None,
            }),
            cards: self
                .layers
                .iter()
                .filter(is_kept)
                .filter_map(Layer::kind)
                .map(|kind| kind.name().into())
                .collect(),
        }
    }
}

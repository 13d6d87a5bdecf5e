//! What one merge game adds to the game that they share.

use glam::{IVec2, Vec2};
use serde_json::Value;

use super::{Achievement, Career, Exhibit, Liveliness, MergeCommand, MergeRules, ShelfSlot, SprayPool};
use crate::audio::{Cue, Tune};
use crate::command::{CardKind, GameCommand};
use crate::game::hook::{Answer, Springs};
use crate::game::{CardBody, Context, Control, Entry, Frame, Hints};
use crate::render::Scene;
use crate::replay::Recorded;
use crate::rules::Ruleset;
use crate::ui::{Button, Hud, Theme, Viewport};

pub type Action<B> = <<B as Board>::Rules as Ruleset>::Action;
pub type Event<B> = <<B as Board>::Rules as Ruleset>::Event;
pub type Input<B> = Control<MergeCommand<<B as Board>::Command>>;
pub type Confetti = SprayPool<128>;

pub struct CardText {
    /// What the game is about, for the start card.
    pub pitch: &'static str,
    pub hints: Hints,
    pub money: &'static str,
    pub win_heading: &'static str,
    pub win_text: &'static str,
    pub keep_going: &'static str,
    /// What the hand is showing: the first thing to produce, merge and upgrade.
    pub lessons: [&'static str; 3],
}

/// The things on the board, their controls and their motion. One prize model stands in for the board behind
/// the start and win cards. Methods with no comment are as in `Game` and `TestHook`.
pub trait Board: Sized + 'static {
    type Rules: MergeRules;
    /// Its commands beside producing and the cursor's.
    type Command: GameCommand + Copy + PartialEq;
    const ENTRY: &'static Entry;
    const TEXT: CardText;
    /// Its own, beside those that both games have.
    const ACHIEVEMENTS: &'static [Achievement<Self::Rules>];
    /// How many models its collection has.
    const EXHIBIT_COUNT: usize;
    /// The card that `win_button` leads to, which shows the prize too.
    const PRIZE_CARD: CardKind;
    /// The id of the button that produces.
    const PRODUCE_BUTTON: &'static str;
    /// Its music, and the stored key of the switch that turns that off.
    const MUSIC: (&'static Tune, &'static str);

    fn new(rules: &Self::Rules, scene: &mut Scene) -> Self;
    /// Shows these rules' board at once, at rest.
    fn show(&mut self, rules: &Self::Rules);

    fn control(&mut self, input: Input<Self>, rules: &Self::Rules, cx: &mut Context) -> Option<Action<Self>>;
    /// The cursor's cell if it shows, and the cell of what a tap or the cursor has picked up.
    fn cursor_and_picked(&self, rules: &Self::Rules) -> [Option<IVec2>; 2];

    /// What an event does beside its motion and sound. A demo leaves this out.
    fn react(&mut self, event: Event<Self>, rules: &Self::Rules, cx: &mut Context);
    /// Starts an event's motion and sound.
    fn animate(&mut self, event: Event<Self>, play: &mut dyn FnMut(Cue));
    fn after_events(&mut self, rules: &Self::Rules, cx: &mut Context);
    fn set_liveliness(&mut self, liveliness: Liveliness);
    /// Before each step of a real game: takes up what no event tells of.
    fn follow(&mut self, rules: &Self::Rules, is_playing: bool, cx: &Context);
    fn step(&mut self);
    fn is_still(&self) -> bool;
    fn is_idle(&self, rules: &Self::Rules, is_playing: bool) -> bool;
    /// `is_playing` is as in `follow`.
    fn skip_steps(&mut self, steps: u64, rules: &Self::Rules, is_playing: bool);
    /// Sets the prize and the confetti going.
    fn celebrate(&mut self, confetti: &mut Confetti);
    /// It also chooses the prize: the top model once that has been made, and before then one to aim for.
    fn card_changed(&mut self, card: Option<CardKind>, rules: &Self::Rules);
    /// What is in this cell gives a small hop.
    fn hop(&mut self, cell: IVec2, rules: &Self::Rules);

    /// `shared` has the money and the menu button.
    fn hud(&self, shared: Hud, rules: &Self::Rules, cx: &Context) -> Hud;

    /// The id of the HUD's button that leads to an upgrade, if the player can afford one.
    fn upgrade_button(rules: &Self::Rules) -> Option<&'static str>;
    fn win_button(rules: &Self::Rules) -> Button;
    /// A level's name, short enough for an order.
    fn short_name(level: u8) -> &'static str;
    /// An exhibit's name, and a few words about it.
    fn exhibit_words(index: usize) -> (&'static str, String);
    fn own_card(&self, kind: CardKind, rules: &Self::Rules, career: &Career, cx: &Context) -> CardBody;

    fn springs(&self) -> Springs;
    fn grid_size(rules: &Self::Rules) -> IVec2;
    fn cell_centre_px(&self, cell: IVec2, rules: &Self::Rules, cx: &Context) -> Vec2;
    /// Reads the test hook's `board`, and puts it in the rules.
    fn set_board(board: &Value, rules: &mut Recorded<Self::Rules>) -> Answer;

    fn add_to_state(_state: &mut Value, _: &Self::Rules, _: &Context) {}
    fn settings_changed(&mut self, _: &Context) {}

    fn pause_button(_: &Context) -> Option<Button> {
        None
    }

    /// What an achievement unlocks, if anything.
    fn unlocked_by(_achievement_id: &str) -> Option<&'static str> {
        None
    }

    /// What a new game would lose, beyond the board and the money.
    fn loss_warning(_: &Self::Rules) -> Option<&'static str> {
        None
    }

    fn zoom(&mut self, _at_px: Vec2, _factor: f32, _: &Context) -> bool {
        false
    }

    fn theme(&self) -> Option<&'static Theme> {
        None
    }
}

/// A board's pictures.
pub trait BoardView: Board {
    fn draw_board(&self, rules: &Self::Rules, frame: &Frame, scene: &mut Scene);
    fn draw_prize(&self, rules: &Self::Rules, confetti: &Confetti, frame: &Frame, scene: &mut Scene);
    fn draw_shelf(&self, slots: impl Iterator<Item = ShelfSlot>, viewport: &Viewport, scene: &mut Scene);
    fn draw_exhibit(
        &self,
        exhibit: Exhibit,
        yaw_radians: f32,
        scale: f32,
        viewport: &Viewport,
        scene: &mut Scene,
    );
    /// The contact sheet of every model.
    fn draw_sheet(&self, frame: &Frame, scene: &mut Scene);
    /// Where the latest merge was. Before the first, it is the middle of the board.
    fn focus_px(&self, viewport: &Viewport) -> Vec2;
}

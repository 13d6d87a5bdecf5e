//! What one merge game adds to the game that they share.

use glam::{IVec2, Vec2};
use serde_json::Value;

use super::{Liveliness, MergeCommand, MergeRules, SprayPool};
use crate::audio::{Cue, Tune};
use crate::command::GameCommand;
use crate::game::hook::{Answer, Springs};
use crate::game::{CardBody, Context, Control, Entry, Frame, Hints};
use crate::render::Scene;
use crate::replay::Recorded;
use crate::rules::Ruleset;
use crate::ui::{Hud, Theme, Viewport};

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
}

/// The things on the board, their controls and their motion. One prize model stands in for the board behind
/// the start and win cards. Methods with no comment are as in `Game` and `TestHook`.
pub trait Board: Sized + 'static {
    type Rules: MergeRules;
    /// Its commands beside producing and the cursor's.
    type Command: GameCommand + Copy + PartialEq;
    const ENTRY: &'static Entry;
    const TEXT: CardText;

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
    /// Makes the top model the prize, and sets it and the confetti going.
    fn celebrate(&mut self, confetti: &mut Confetti);

    /// `shared` has the money and the menu button.
    fn hud(&self, shared: Hud, rules: &Self::Rules, cx: &Context) -> Hud;

    fn springs(&self) -> Springs;
    fn grid_size(rules: &Self::Rules) -> IVec2;
    fn cell_centre_px(&self, cell: IVec2, rules: &Self::Rules, cx: &Context) -> Vec2;
    /// Reads the test hook's `board`, and puts it in the rules.
    fn set_board(board: &Value, rules: &mut Recorded<Self::Rules>) -> Answer;

    fn add_to_state(_state: &mut Value, _: &Self::Rules, _: &Context) {}
    fn settings_changed(&mut self, _: &Context) {}

    fn own_card(_: &Self::Rules) -> CardBody {
        CardBody::default()
    }

    fn theme(&self) -> Option<&'static Theme> {
        None
    }

    fn music(_: &Context) -> Option<&'static Tune> {
        None
    }
}

/// A board's pictures.
pub trait BoardView: Board {
    fn draw_board(&self, rules: &Self::Rules, frame: &Frame, scene: &mut Scene);
    fn draw_prize(&self, confetti: &Confetti, frame: &Frame, scene: &mut Scene);
    /// The contact sheet of every model.
    fn draw_sheet(&self, frame: &Frame, scene: &mut Scene);
    /// Where the latest merge was. Before the first, it is the middle of the board.
    fn focus_px(&self, viewport: &Viewport) -> Vec2;
}

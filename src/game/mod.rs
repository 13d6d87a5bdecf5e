//! What a game gives the shell, and what games share. `docs/adding-a-game.md` walks through one.

mod branding;
mod card_body;
mod context;
mod demo;
#[macro_use]
mod entry;
pub mod hook;
mod listing;
pub mod merge;
pub mod settings;
pub mod site_text;
pub mod slide;
pub mod speech;
mod stepped;

pub use branding::Branding;
pub use card_body::{CardBody, Hints};
pub use context::{Context, GamepadUse, LaunchOptions, Platform, Request};
pub use demo::{Demo, DemoStep};
pub use entry::Entry;
pub use listing::{Crop, Listing};
pub use stepped::AnyGame;

use glam::Vec2;

use crate::audio::Music;
use crate::command::{CardKind, Command, GameCommand};
use crate::input::Pointer;
use crate::render::Scene;
use crate::replay::Recorded;
use crate::rules::Ruleset;
use crate::storage::Best;
use crate::ui::{Hud, Viewport};

pub type Settings<G> = <<G as Game>::Rules as Ruleset>::Settings;
pub type Event<G> = <<G as Game>::Rules as Ruleset>::Event;
/// What a game pushes here is recorded and applied, in order, as soon as the call returns.
pub type Actions<G> = Vec<<<G as Game>::Rules as Ruleset>::Action>;

/// A game's controls, motion, picture and words. The shell owns its rules, and only lends them.
pub trait Game: Sized + 'static {
    type Rules: Ruleset;
    /// What its keys and buttons ask for.
    type Command: GameCommand + Copy;

    /// What the next game is dealt with. `mode` is an index into the listing's modes, or 0.
    fn settings(mode: usize, cx: &Context) -> Settings<Self>;
    /// The settings may come from a file, so they may be refused.
    fn deal(settings: &Settings<Self>, seed: u64) -> Result<Self::Rules, String>;

    /// Adds its meshes and materials to the scene, always the same ones in the same order. The rules may be
    /// those of a saved game.
    fn new(rules: &Self::Rules, scene: &mut Scene, cx: &Context) -> Self;
    /// Shows other rules: a new game's, or those of another mode.
    fn restart(&mut self, rules: &Self::Rules, cx: &mut Context);

    /// Turns the player's input into actions.
    fn control(
        &mut self,
        control: Control<Self::Command>,
        rules: &Self::Rules,
        actions: &mut Actions<Self>,
        cx: &mut Context,
    );
    /// Starts the motion, sounds and words of an event, in live play and in a replay alike.
    fn react(&mut self, event: Event<Self>, rules: &Self::Rules, cx: &mut Context);
    /// One 120 Hz step of the springs, also under a card. A slow frame may drop some.
    fn step(&mut self, rules: &Self::Rules, cx: &Context);
    /// Whether another step would leave the picture as it is.
    fn is_still(&self) -> bool;

    /// It may add to the scene what few frames need. The loading view then shows while that is built.
    fn draw(&self, rules: &Self::Rules, frame: &Frame, scene: &mut Scene);
    fn hud(&self, rules: &Self::Rules, best: Best, cx: &Context) -> Hud;
    /// Asked for the start, pause, win, game over and picture cards, and for the game's own.
    fn card(&self, kind: CardKind, rules: &Self::Rules, best: Best, cx: &Context) -> CardBody;

    /// Runs the controls' timers, at most a step at a time, while no card is open.
    fn elapse(&mut self, _elapsed_us: u64, _rules: &Self::Rules, _: &mut Actions<Self>, _: &mut Context) {}

    /// Whether, until the next input, time can raise no event, action or sound, and steps can change only what
    /// `skip_steps` does. A long wait is then one `elapse` and one `skip_steps`. `is_playing` is false while
    /// the rules stand still, as under a card.
    fn is_idle(&self, _rules: &Self::Rules, _is_playing: bool) -> bool {
        false
    }

    /// When a timer that `elapse` runs will next end an idle spell. A long wait stops short of that.
    fn until_timer_us(&self) -> Option<u64> {
        None
    }

    /// Leaves an idle game's animation, such as its blinking, exactly as this many steps would.
    fn skip_steps(&mut self, _steps: u64, _rules: &Self::Rules) {}

    /// Called once the rules have no more events to give.
    fn after_events(&mut self, _rules: &Self::Rules, _: &mut Context) {}

    /// Stores what the game keeps beside its save and its `Record`. It is called for the player's own game alone,
    /// in every frame and after every input. `is_urgent` when this may be the last chance.
    fn keep_records(&mut self, _rules: &Recorded<Self::Rules>, _is_urgent: bool, _: &mut Context) {}

    /// What Copy result copies, if there is a result. End it with `cx.link`.
    fn result_text(&self, _rules: &Self::Rules, _: &Context) -> Option<String> {
        None
    }

    /// A line for the question before a new game, if more would be lost than a player expects.
    fn loss_warning(&self, _rules: &Self::Rules) -> Option<&'static str> {
        None
    }

    /// A wheel or a trackpad asks to enlarge the board about a point. Returns whether the game takes it.
    fn zoom(&mut self, _at_px: Vec2, _factor: f32, _: &Context) -> bool {
        false
    }

    /// Whether an event that time alone has caused can change the HUD. Building one allocates.
    fn changes_hud(_event: &Event<Self>) -> bool {
        true
    }

    /// The win card opens when this turns true, and closes if it turns false.
    fn deserves_win_card(&self, rules: &Self::Rules) -> bool {
        rules.status().has_won && !rules.status().is_over
    }

    /// What Escape does in place of pausing, such as putting back a held piece.
    fn escape_command(&self, _rules: &Self::Rules) -> Option<Command> {
        None
    }

    /// The card over the board has changed. Menus that leave the game as it is, such as Settings, do not count.
    fn card_changed(&mut self, _card: Option<CardKind>, _rules: &Self::Rules, _: &mut Context) {}

    /// Whether 3, 2, 1 comes before play starts or goes on.
    fn wants_count_in(&self, _rules: &Self::Rules) -> bool {
        false
    }

    /// That count has come to this number, or has ended.
    fn count_changed(&mut self, _number: Option<u8>, _: &mut Context) {}

    /// A value on the Settings card or in edit mode has changed.
    fn settings_changed(&mut self, _: &Context) {}

    /// Where the action is drawn now, for a capture to close in on. It may jump, since the view glides.
    fn focus_px(&self, _rules: &Self::Rules, viewport: &Viewport) -> Vec2 {
        viewport.free.centre()
    }

    /// What should be playing now. It may only change when the HUD does.
    fn music(&self, _rules: &Self::Rules, _: &Context) -> Option<Music> {
        None
    }
}

/// What a game hears of the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control<C> {
    /// While a card is open, only the commands of its buttons are pressed.
    Press(C),
    Release(C),
    Pointer(Pointer),
    /// A pointer while a card is open. It must not play the game.
    PointerUnderCard(Pointer),
    /// Play stops, or the focus has gone. Whatever is held will get no release, so let go of it now.
    Interrupt,
    /// Play starts, or goes on after a card.
    Resume,
}

pub struct Frame {
    pub viewport: Viewport,
    /// How far the moment to draw lies between the last spring step and the next.
    pub blend: f32,
    pub shot: Shot,
}

/// What a frame is a picture of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    Play,
    /// Without the parts of the interface that stand in the scene.
    Cinema,
    /// The picture that the game has asked to have saved.
    ShareImage,
    /// A contact sheet of the game's models, from a demo that has one.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only a capture asks for it"))]
    Sheet,
}

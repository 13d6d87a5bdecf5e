//! Classic 2048: the plain game, on Clay Merge's rules with no wilds, undo, faces or ranks.

mod demo;
mod listing;
mod scene;

use scene::ClassicScene;

use crate::command::{CardKind, Command};
use crate::game::slide::demo::{Script, SlideDemo};
use crate::game::slide::motion::{Motion, MotionStyle};
use crate::game::slide::rules::{Rules, Variant};
use crate::game::slide::{Puzzle, SlideCommand, SlideGame};
use crate::game::{CardBody, Context, Entry, Frame};
use crate::input::Binding;
use crate::physics::Tuning;
use crate::render::Scene;
use crate::storage::Best;
use crate::ui::{Button, Hud, Place, Stat, Widget};

type Keys = SlideCommand<()>;

const NEW_GAME: Binding = Binding { label: "New Game", ..Keys::NEW_GAME };
const BINDINGS: &[Binding] = &[Keys::LEFT, Keys::RIGHT, Keys::UP, Keys::DOWN, NEW_GAME];

pub const ENTRY: Entry = Entry {
    starts_on_any_input: true,
    ..Entry::new::<SlideGame<Classic>, SlideDemo<Classic>>(
        &listing::LISTING,
        include_bytes!("thumbnail.png"),
        BINDINGS,
    )
};

struct Classic(ClassicScene);

impl Puzzle for Classic {
    type Command = ();
    const VARIANTS: &'static [Variant] = &[Variant::PLAIN];
    const MOTION_STYLE: &'static MotionStyle =
        &MotionStyle { slide_seconds: 0.12, grow: Tuning::new(6.5, 0.62), is_clay: false };
    const DEMO: &'static Script = &demo::SCRIPT;

    fn new(scene: &mut Scene) -> Self {
        Self(ClassicScene::new(scene))
    }

    fn draw(&self, motion: &Motion, _: &Rules, frame: &Frame, scene: &mut Scene) {
        self.0.draw(motion, frame, scene);
    }

    fn hud(&self, board: Hud, _: &Rules, _: &Context) -> Hud {
        let new_game = Button::new("new-game", NEW_GAME.label, Command::NewGame).primary();
        Hud {
            heading: Some("2048"),
            actions: vec![new_game, Button::new("menu", "Menu", Command::Pause)],
            ..board
        }
    }

    /// The start and end cards stand aside, since the board is the only artwork.
    fn card(&self, kind: CardKind, rules: &Rules, _: Best, _: &Context) -> CardBody {
        let score = [Widget::Stats(vec![Stat::number("score", "Score", rules.position.score)])];
        match kind {
            CardKind::Start => {
                CardBody::new("2048", Place::Aside, [Widget::Text("Slide with the arrow keys, or swipe.")])
            }
            CardKind::Win => CardBody::new("You win!", Place::Aside, score),
            CardKind::GameOver => CardBody::new("Game over", Place::Aside, score).primary(NEW_GAME.label),
            _ => CardBody::new("Menu", Place::Centre, []),
        }
    }
}

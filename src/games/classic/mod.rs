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
use crate::game::{CardBody, Context, Entry, Frame, Listing};
use crate::input::Binding;
use crate::physics::Tuning;
use crate::render::Scene;
use crate::storage::Best;
use crate::ui::{Button, Hud, Place, Stat, Widget, grouped};

type Keys = SlideCommand<()>;

const HEADING: &str = "2048";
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
    const LISTING: &'static Listing = &listing::LISTING;

    fn new(scene: &mut Scene, _: Option<&'static str>) -> Self {
        Self(ClassicScene::new(scene))
    }

    fn draw(&self, motion: &Motion, _: &Rules, frame: &Frame, scene: &mut Scene) {
        self.0.draw(motion, frame, scene);
    }

    fn hud(&self, board: Hud, _: &Rules, cx: &Context) -> Hud {
        let new_game = Button::new("new-game", NEW_GAME.label, Command::NewGame).primary();
        Hud {
            // A site's own name may be too long to stand beside the score.
            heading: cx.branding.own_title(Self::LISTING).is_none().then_some(HEADING),
            actions: vec![new_game, Button::new("menu", "Menu", Command::Pause)],
            ..board
        }
    }

    fn result_text(rules: &Rules, cx: &Context) -> String {
        let (score, tile) = (grouped(rules.position.score), 1u64 << rules.position.board.highest_power());
        let (title, link) =
            (cx.branding.title(Self::LISTING), cx.link(&format!("game={}", Self::LISTING.id)));
        format!("{title}: reached {tile}, with {score} points. Can you beat it?{link}")
    }

    /// The start and end cards stand aside, since the board is the only artwork.
    fn card(&self, kind: CardKind, rules: &Rules, _: Best, cx: &Context) -> CardBody {
        let score = [Widget::Stats(vec![Stat::number("score", "Score", rules.position.score)])];
        match kind {
            CardKind::Start => {
                let heading = cx.branding.own_title(Self::LISTING).unwrap_or(HEADING);
                CardBody::new(heading, Place::Aside, [Widget::Text("Slide with the arrow keys, or swipe.")])
            }
            CardKind::Win => CardBody::new("You win!", Place::Aside, score),
            CardKind::GameOver => CardBody::new("Game over", Place::Aside, score).primary(NEW_GAME.label),
            _ => CardBody::new("Menu", Place::Centre, []),
        }
    }
}

//! Classic 2048: the plain game, on Clay Merge's rules with no wilds, undo, faces or ranks.

mod scene;

use serde_json::Value;

use scene::ClassicScene;

use crate::game::slide::demo::SlideDemo;
use crate::game::slide::motion::MotionStyle;
use crate::game::slide::replay::{self, Action};
use crate::game::slide::rules::Variant;
use crate::game::slide::scene::BoardScene;
use crate::game::slide::{self, Ending, Puzzle};
use crate::game::{Arguments, Entry, Frame, Game, Host, READ_BOARD, Replayable, picker};
use crate::input::Input;
use crate::physics::Tuning;
use crate::render::Scene;
use crate::replay::{Purpose, Recording, Replay, TimedAction};
use crate::ui::Role::{Plain, Primary};
use crate::ui::{Button, Card, Finish, Layout, Place, Screen, Stat, Theme, Widget};

pub const ENTRY: Entry = Entry {
    id: "2048",
    title: "Classic 2048",
    thumbnail: include_bytes!("thumbnail.png"),
    modes: &[],
    has_cinema: false,
    sounds: &[],
    settings: &[],
    commands: &[slide::LEFT, slide::RIGHT, slide::UP, slide::DOWN, slide::NEW_GAME, READ_BOARD],
    play: |scene, host| {
        let puzzle = Puzzle::new(ENTRY.id, Variant::PLAIN, &MOTION_STYLE, host);
        Box::new(Classic { stage: Stage::Waiting, puzzle, scene_builder: ClassicScene::new(scene) })
    },
    demo: |scene| {
        Box::new(SlideDemo::new(ClassicScene::new(scene), Variant::PLAIN, &MOTION_STYLE, |_, _, _| ()))
    },
    deal: |replay| Ok(Box::new(replay::deal_from(replay, &[Variant::PLAIN])?)),
};

const MOTION_STYLE: MotionStyle =
    MotionStyle { slide_seconds: 0.12, grow: Tuning::new(6.5, 0.62), is_clay: false };

const THEME: Theme = Theme {
    finish: Finish::Satin,
    layout: Layout::Square,
    ink: 0xf1f3f9,
    faint_ink: 0xa9b1c6,
    card: 0x242836,
    accent: 0xf5b83d,
    accent_ink: 0x241a04,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Waiting,
    Playing,
    Paused,
    AskingToRestart,
}

struct Classic {
    stage: Stage,
    puzzle: Puzzle,
    scene_builder: ClassicScene,
}

impl Classic {
    fn is_running(&self) -> bool {
        self.stage == Stage::Playing && self.puzzle.ending().is_none()
    }

    /// The keys and buttons that open and close cards. Returns whether this was one.
    fn navigate(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        use Stage::{AskingToRestart, Paused, Playing, Waiting};
        let pressed = match input {
            Input::Key { name, down: true } | Input::Click(name) => name,
            Input::Blur { hidden: true } => "menu",
            _ => return false,
        };
        let ending = self.puzzle.ending().filter(|_| self.stage == Playing);
        self.stage = match (self.stage, ending, pressed) {
            (Waiting, _, "menu") => return false,
            (Waiting, ..) | (Paused | AskingToRestart, _, "resume" | "escape" | "enter") => Playing,
            (_, Some(Ending::Won), "resume" | "escape" | "enter") => {
                self.puzzle.keep_going();
                Playing
            }
            (Playing, None, "menu" | "escape") => Paused,
            (Playing, None, "n" | "new-game") | (_, Some(Ending::Won), "n")
                if self.puzzle.is_in_progress() =>
            {
                AskingToRestart
            }
            (Playing | AskingToRestart, _, "n" | "new-game" | "confirm-restart")
            | (_, Some(Ending::Over), "enter") => {
                self.puzzle.restart(host);
                Playing
            }
            _ => return false,
        };
        self.puzzle.interrupt();
        host.screen_is_stale = true;
        true
    }

    fn card(&self) -> Option<Card> {
        let card = |id, label, widgets: &[Widget]| Card {
            id,
            label,
            // The board is the artwork at the start, and the trophy at the end.
            place: if id == "paused" { Place::Centre } else { Place::Aside },
            widgets: [&[Widget::Heading(label)], widgets].concat(),
        };
        let buttons = |buttons: &[Button]| Widget::Buttons(buttons.into());
        let score = Widget::Stats(vec![Stat::number("score", "Score", self.puzzle.rules.position().score)]);
        let games = Button::new("games", "Games", Plain);
        Some(match (self.stage, self.puzzle.ending()) {
            (Stage::Waiting, _) => {
                let hint = Widget::Text("Slide with the arrow keys, or swipe.");
                card(
                    "start",
                    "2048",
                    &[
                        hint,
                        buttons(&[Button::play(self.puzzle.is_in_progress()), Button::settings()]),
                        picker(ENTRY.id),
                    ],
                )
            }
            (Stage::Paused, _) => card(
                "paused",
                "Menu",
                &[buttons(&[Button::new("resume", "Resume", Primary), games, Button::settings()])],
            ),
            (Stage::AskingToRestart, _) => Card::start_over(),
            (Stage::Playing, Some(Ending::Won)) => {
                let choices = [
                    Button::new("resume", "Keep going", Primary),
                    Button::new("new-game", "New Game", Plain),
                ];
                card("win", "You win!", &[score, buttons(&choices)])
            }
            (Stage::Playing, Some(Ending::Over)) => card(
                "game-over",
                "Game over",
                &[score, buttons(&[Button::new("new-game", "New Game", Primary), games])],
            ),
            (Stage::Playing, None) => return None,
        })
    }
}

impl Replayable for Classic {
    fn recording(&self) -> &dyn Recording {
        &self.puzzle.rules
    }

    fn deal_from(&mut self, replay: &Replay, purpose: Purpose, _: &mut Host) -> Result<(), String> {
        let rules = replay::deal_from(replay, &[Variant::PLAIN])?.ready_for(replay, purpose)?;
        self.puzzle = Puzzle::with_rules(ENTRY.id, rules, &MOTION_STYLE);
        self.stage = if purpose == Purpose::Watch { Stage::Playing } else { Stage::Waiting };
        Ok(())
    }

    fn perform(&mut self, action: &TimedAction, host: &mut Host) {
        if let Some(Action::Slide(direction)) = action.read() {
            self.puzzle.slide(direction, host);
        }
    }
}

impl Game for Classic {
    fn input(&mut self, input: Input<'_>, host: &mut Host) -> bool {
        if self.navigate(input, host) {
            return true;
        }
        if self.is_running() {
            self.puzzle.steer(input, host);
        }
        Puzzle::is_steering_key(input)
    }

    fn elapse(&mut self, elapsed_us: u64, host: &mut Host) {
        self.puzzle.elapse(elapsed_us, self.is_running(), host);
    }

    fn step(&mut self, host: &Host) {
        self.puzzle.step(host);
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        self.scene_builder.draw_board(&self.puzzle.motion, frame, scene);
    }

    fn screen(&self, host: &Host) -> Screen {
        Screen {
            heading: Some("2048"),
            stats: self.puzzle.stats(host),
            actions: vec![Button::new("new-game", "New Game", Primary), Button::new("menu", "Menu", Plain)],
            card: self.card(),
            description: self.puzzle.description(),
            ..Screen::empty(&THEME)
        }
    }

    fn is_still(&self) -> bool {
        self.puzzle.motion.is_still()
    }

    fn hook(&mut self, call: &str, arguments: Arguments<'_>, host: &mut Host) -> Result<Value, String> {
        match call {
            "start" => self.puzzle.keep_going(),
            "restart" => self.puzzle.restart(host),
            _ => return self.puzzle.answer(call, arguments, self.is_running(), host),
        }
        self.stage = Stage::Playing;
        self.puzzle.play_on(host);
        Ok(Value::Null)
    }
}

//! The cards that ask before something is lost. Each says what, and highlights the safe answer.

use super::Shell;
use super::layer::Question;
use crate::command::{CardKind, Command};
use crate::game::{Context, GamepadUse};
use crate::ui::{Button, Card, Widget};

impl Shell {
    pub(super) fn question_card(&self, question: &Question, cx: &Context) -> Card {
        let keep = |label| Button::new("resume", label, Command::Resume).primary();
        let back = |label| Button::new("back", label, Command::Back).primary();
        let start_over = Button::new("confirm-restart", "Start over", Command::ConfirmNewGame);
        let reset = Button::new("confirm-reset", "Reset", Command::ConfirmReset);
        let (heading, notes, answers) = match question {
            Question::NewGame => (
                "Start over?",
                vec!["This game will be lost at your first move in the new one.".into()],
                [keep("Keep playing"), start_over],
            ),
            Question::NewRules { changes } => (
                "Use the new rules?",
                vec![
                    changes.join("\n"),
                    "They need a new game, so this one would be lost. Or they can wait for the next.".into(),
                ],
                [keep("Keep this game"), start_over],
            ),
            Question::Reset(lost) => (
                "Back to the defaults?",
                vec![format!("{} will be lost.", lost.words())],
                [back("Keep mine"), reset],
            ),
            Question::PlayFromHere => (
                "Play from here?",
                vec!["It takes the place of your own game, which will be lost.".into()],
                [back("Keep mine"), Button::new("confirm-play", "Play on", Command::ConfirmPlayFromHere)],
            ),
            Question::Import(_) => (
                "Load this save?",
                vec!["Its games and settings replace yours. Best scores only go up.".into()],
                [back("Back"), Button::new("import", "Load it", Command::ConfirmImport)],
            ),
        };
        let key = match cx.gamepad {
            GamepadUse::InHand => None,
            _ => self.keymap.key_labels(&[Command::NewGame]).into_iter().next(),
        };
        let again = key.filter(|_| !cx.space.is_touch).and_then(|key| match question {
            Question::NewGame => Some(format!("Press {key} again to start over.")),
            Question::NewRules { .. } => Some(format!("Press {key} to start over.")),
            Question::Reset(_) | Question::Import(_) | Question::PlayFromHere => None,
        });
        let starts_over = !matches!(question, Question::Reset(_) | Question::Import(_));
        let warning = self.game.loss_warning().filter(|_| starts_over).map(String::from);
        let widgets =
            notes.into_iter().chain(warning).map(Widget::Note).chain([Widget::Buttons(answers.into())]);
        Card::new(CardKind::Confirm, heading, widgets.chain(again.map(Widget::Note)))
    }
}

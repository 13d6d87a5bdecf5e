//! What a win or a game over offers to share: a clip of its best moment, and its result as text.

use super::Shell;
use super::cards::BACK;
use super::layer::Layer;
use crate::command::{CardKind, Command};
use crate::game::{Context, Request};
use crate::replay::{CheckedReplay, ClipRecorder};
use crate::ui::{Button, Card, Widget};

impl Shell {
    fn copy_button(&self, cx: &Context) -> Option<Button> {
        let label = if cx.has_just_done(Command::CopyResult) { "Copied!" } else { "Copy result" };
        self.game.result_text(cx).map(|_| Button::new("copy-result", label, Command::CopyResult))
    }

    pub(super) fn share_buttons(&self, cx: &Context) -> Vec<Button> {
        let clip = Button::new("make-clip", "Make a clip", Command::MakeClip);
        self.rules()
            .why_no_replay()
            .is_none()
            .then_some(clip)
            .into_iter()
            .chain(self.copy_button(cx))
            .collect()
    }

    pub(super) fn clip_card(&self, recorder: &ClipRecorder, cx: &Context) -> Card {
        if recorder.gif().is_none() {
            let progress = Widget::Note(format!("Filming your best moment: {}%", recorder.percent_done()));
            return Card::new(CardKind::Clip, "Your clip", [progress, Widget::Buttons(vec![BACK])]);
        }
        let save = Button::new("save-clip", "Save clip", Command::SaveClip).primary();
        let note = cx.outcome.filter(|(command, _)| *command == Command::SaveClip).map(|_| cx.picture_note());
        let rows = [vec![save], self.copy_button(cx).into_iter().chain([BACK]).collect()];
        let widgets = [Widget::ShareImage].into_iter().chain(note.map(Widget::Text));
        Card::new(CardKind::Clip, "Your clip", widgets.chain(rows.map(Widget::Buttons)))
    }

    pub fn unfinished_clip(&mut self) -> Option<&mut ClipRecorder> {
        let Layer::Clip(recorder) = self.layers.last_mut()? else { return None };
        recorder.gif().is_none().then_some(recorder)
    }

    /// Carries out `CopyResult`, `MakeClip` or `SaveClip`, if there is anything to share.
    pub(super) fn share(&mut self, command: Command, cx: &mut Context) -> Option<()> {
        match (command, self.layers.last()) {
            (Command::MakeClip, _) => {
                let replay = CheckedReplay::read(self.whole_replay(cx).ok()?.as_bytes()).ok()?;
                self.layers.push(Layer::Clip(Box::new(ClipRecorder::new(replay.into(), cx))));
            }
            (Command::SaveClip, Some(Layer::Clip(recorder))) => {
                let (file_name, gif) = (format!("{}-clip.gif", self.entry.id), recorder.gif()?.clone());
                cx.request(Request::SaveClip { file_name, gif });
            }
            _ => cx.request(Request::CopyText(self.game.result_text(cx)?)),
        }
        Some(())
    }
}

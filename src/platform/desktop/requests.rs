//! What games ask of the desktop: the focus, the clipboard and files.

use glam::UVec2;

use super::dialogs::{Answer, Dialog, Purpose};
use super::{Session, files};
use crate::game::Request;
use crate::input::Input;
use crate::platform::capture::{Offscreen, encode_png};
use crate::platform::read_file;
use crate::ui::Notice;

impl Session {
    pub(super) fn carry_out(&mut self, request: Request) {
        match request.clone() {
            Request::Vibrate { .. } => {}
            Request::FocusField(id) => self.overlay.focus_field(id),
            Request::MoveFocus(way) => self.overlay.move_focus(way),
            Request::PressFocus { otherwise } => {
                let unfocused = otherwise.filter(|_| !self.overlay.has_focus());
                unfocused.map(|id| self.app.input(self.now_us(), Input::Click(id)));
                self.overlay.press_focus();
            }
            Request::CopyText(text) => self.app.finish_request(request, self.overlay.copy_text(text)),
            Request::PickFile => self.show_dialog(Purpose::Open),
            Request::SaveText { file_name, text } => {
                self.show_dialog(Purpose::Save { request, file_name, bytes: text.into() })
            }
            Request::SaveClip { file_name, gif } => {
                self.show_dialog(Purpose::Save { request, file_name, bytes: gif.to_vec() })
            }
            Request::SavePicture { file_name, size_px } => match self.draw_share_image(size_px) {
                Some(bytes) => self.show_dialog(Purpose::Save { request, file_name, bytes }),
                None => self.app.finish_request(request, false),
            },
        }
    }

    fn draw_share_image(&mut self, size_px: UVec2) -> Option<Vec<u8>> {
        self.app.fill_share_image(size_px);
        let mut offscreen = Offscreen::new(&self.graphics.as_ref()?.gpu, &self.app.scene, size_px).ok()?;
        let png = encode_png(size_px, &offscreen.draw(&self.app.scene).ok()?);
        self.overlay.show_share_image(&png);
        Some(png)
    }

    /// Makes the whole of a clip that has been asked for. The card shows one frame of it.
    pub(super) fn record_clip(&mut self) -> Option<()> {
        let size_px = self.app.fill_clip_frame()?;
        let mut offscreen = Offscreen::new(&self.graphics.as_ref()?.gpu, &self.app.scene, size_px).ok()?;
        let mut frames = Vec::new();
        while self.app.fill_clip_frame().is_some() {
            frames.push(offscreen.draw(&self.app.scene).ok()?);
            self.app.add_clip_frame(frames.last()?);
        }
        self.overlay.show_share_image(&encode_png(size_px, &frames[frames.len() * 2 / 3]));
        Some(())
    }

    fn show_dialog(&mut self, purpose: Purpose) {
        self.dialog.get_or_insert_with(|| Dialog::show(&self.window, purpose));
    }

    pub(super) fn take_dialog_answer(&mut self) {
        let Some(dialog) = self.dialog.take_if(|dialog| dialog.has_closed()) else { return };
        match dialog.finish() {
            (_, Answer::Cancelled) => {}
            (Purpose::Open, Answer::Chosen(path)) => self.app.open_file(read_file(&path)),
            (Purpose::Open, Answer::NoDialog) => {
                let text =
                    "We found no file chooser. Install zenity, or start with --replay FILE or --import FILE.";
                let notice = Notice { heading: "Open a file", text: text.into() };
                self.app.with_shell(|shell, cx| shell.show_notice(notice, cx));
            }
            (Purpose::Save { request, bytes, .. }, Answer::Chosen(path)) => {
                self.app.finish_request(request, files::write_atomically(&path, &bytes).is_ok())
            }
            (Purpose::Save { request, file_name, bytes }, Answer::NoDialog) => {
                self.app.finish_request(request, files::download(&file_name, &bytes))
            }
        }
    }
}

//! The system's Open and Save dialogs. The window goes on while one is open.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};
use winit::window::Window;

use super::files;
use crate::game::Request;

/// rfd gives the same answer for Cancel as for a system with no dialog, but nobody cancels this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// On Linux, there is neither a desktop portal nor zenity.
    NoDialog,
}

pub enum Purpose {
    Open,
    Save { request: Request, file_name: String, bytes: Vec<u8> },
}

pub struct Dialog {
    purpose: Purpose,
    answer: JoinHandle<Answer>,
}

impl Dialog {
    pub fn show(window: &Window, purpose: Purpose) -> Self {
        let dialog = AsyncFileDialog::new().set_parent(window);
        // zenity does not start at all in a folder that is missing.
        let folder = files::downloads_folder().filter(|folder| folder.is_dir());
        let dialog = folder.into_iter().fold(dialog, AsyncFileDialog::set_directory);
        let answer = match &purpose {
            Purpose::Open => wait_for(dialog.add_filter("Replays and saves", &["json"]).pick_file()),
            Purpose::Save { file_name, .. } => wait_for(dialog.set_file_name(file_name).save_file()),
        };
        Self { purpose, answer }
    }

    pub fn has_closed(&self) -> bool {
        self.answer.is_finished()
    }

    pub fn finish(self) -> (Purpose, Answer) {
        (self.purpose, self.answer.join().unwrap_or(Answer::NoDialog))
    }
}

/// macOS needs the dialog made on the main thread, so only the waiting is done on another.
fn wait_for(choice: impl Future<Output = Option<FileHandle>> + Send + 'static) -> JoinHandle<Answer> {
    let shown = Instant::now();
    thread::spawn(move || match pollster::block_on(choice) {
        Some(file) => Answer::Chosen(file.into()),
        None if cfg!(target_os = "linux") && shown.elapsed() < QUICKEST_CANCEL => Answer::NoDialog,
        None => Answer::Cancelled,
    })
}

//! Replaces files so that a power cut leaves the old or the new, and never half of one: the new is written
//! beside the old, synced, and only then renamed. A sync can take several frames, so a thread waits for it.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;

use tempfile::NamedTempFile;

/// A file's new contents, which are beside it under a temporary name.
pub struct Replacement {
    path: PathBuf,
    file: NamedTempFile,
}

impl Replacement {
    pub fn write(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        // The file is created with normal permissions, since `tempfile`'s own are private to the owner.
        let folder = path.parent().unwrap_or(Path::new("."));
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(bytes)?;
        Ok(Self { path: path.into(), file })
    }

    pub fn commit(self, sync: SyncFile) -> io::Result<()> {
        sync(self.file.as_file())?;
        self.file.persist(self.path)?;
        Ok(())
    }
}

/// `File::sync_data`, but for tests.
pub type SyncFile = fn(&File) -> io::Result<()>;

#[derive(Default)]
struct Queue {
    /// Oldest first, with their text. The one that is being committed has only its text here.
    waiting: VecDeque<(PathBuf, String, Option<Replacement>)>,
    /// A commit has failed, and none has worked since.
    has_failed: bool,
}

pub struct SyncedWriter {
    shared: Arc<(Mutex<Queue>, Condvar)>,
    sync: SyncFile,
}

impl SyncedWriter {
    pub fn new(sync: SyncFile) -> Self {
        Self { shared: Arc::default(), sync }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.shared.0.lock().expect("nothing panics with the queue locked")
    }

    /// A full disk is known at once. A later failure makes the next write wait, and so report its own.
    pub fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let replacement = Replacement::write(path, text.as_bytes())?;
        if self.queue().has_failed {
            self.flush();
            return replacement.commit(self.sync).map(|()| self.queue().has_failed = false);
        }
        let mut queue = self.queue();
        let is_idle = queue.waiting.is_empty();
        queue.waiting.retain(|(other, _, waiting)| other != path || waiting.is_none());
        queue.waiting.push_back((path.into(), text.into(), Some(replacement)));
        if is_idle {
            let (shared, sync) = (self.shared.clone(), self.sync);
            thread::spawn(move || commit_all(&shared, sync));
        }
        Ok(())
    }

    /// What a file is about to hold, if it is not yet in place.
    pub fn waiting_text(&self, path: &Path) -> Option<String> {
        self.queue().waiting.iter().rfind(|(other, ..)| other == path).map(|(_, text, _)| text.clone())
    }

    pub fn waiting_paths(&self) -> Vec<PathBuf> {
        self.queue().waiting.iter().map(|(path, ..)| path.clone()).collect()
    }

    pub fn flush(&self) {
        drop(self.shared.1.wait_while(self.queue(), |queue| !queue.waiting.is_empty()));
    }
}

impl Drop for SyncedWriter {
    fn drop(&mut self) {
        self.flush();
    }
}

fn commit_all((queue, emptied): &(Mutex<Queue>, Condvar), sync: SyncFile) {
    let lock = || queue.lock().expect("nothing panics with the queue locked");
    let mut queue = lock();
    while let Some(replacement) = queue.waiting.front_mut().and_then(|(.., replacement)| replacement.take()) {
        drop(queue);
        let committed = replacement.commit(sync);
        queue = lock();
        queue.has_failed |= committed.is_err();
        queue.waiting.pop_front();
    }
    emptied.notify_all();
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_is_replaced_only_after_its_sync_and_reads_as_new_meanwhile() {
        static DISK: Mutex<()> = Mutex::new(());
        let sync = |_: &_| {
            drop(DISK.lock());
            Ok(())
        };
        let (folder, writer) = (tempfile::tempdir().unwrap(), SyncedWriter::new(sync));
        let path = folder.path().join("game");
        fs::write(&path, "old").unwrap();
        let slow_disk = DISK.lock();
        ["first", "second", "third"].into_iter().for_each(|text| writer.write(&path, text).unwrap());
        assert_eq!(
            (fs::read_to_string(&path).unwrap(), writer.waiting_text(&path)),
            ("old".into(), Some("third".into()))
        );
        drop((slow_disk, writer));
        assert_eq!(
            (fs::read_to_string(&path).unwrap(), fs::read_dir(&folder).unwrap().count()),
            ("third".into(), 1)
        );
    }

    #[test]
    fn a_sync_that_fails_leaves_the_old_file_and_fails_the_next_write() {
        let (folder, writer) =
            (tempfile::tempdir().unwrap(), SyncedWriter::new(|_| Err(io::Error::other("no"))));
        let path = folder.path().join("game");
        fs::write(&path, "old").unwrap();
        writer.write(&path, "new").unwrap();
        writer.flush();
        assert!(writer.write(&path, "newer").is_err());
        assert_eq!(
            (fs::read_to_string(&path).unwrap(), fs::read_dir(&folder).unwrap().count()),
            ("old".into(), 1)
        );
    }
}

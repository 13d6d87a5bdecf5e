//! What the desktop keeps on disk: a file for each stored value, the history of long games, and downloads.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

use super::synced_writes::{Replacement, SyncedWriter};
use crate::storage::{StorageBackend, Store};

/// It has a file for each volume.
const HISTORY_FOLDER: &str = "history";
/// It begins each chunk, as in RFC 7464, so one that was cut short by a kill spoils no other.
const RECORD_SEPARATOR: char = '\u{1e}';

struct Folder {
    path: PathBuf,
    writer: SyncedWriter,
}

impl Folder {
    fn new(path: &Path) -> Self {
        Self { path: path.into(), writer: SyncedWriter::new(File::sync_data) }
    }
}

fn file_names(folder: &Path) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| entry.file_name().into_string().ok())
}

impl StorageBackend for Folder {
    fn keys(&self) -> Vec<String> {
        // These come first, so that one which is renamed meanwhile is in one list or the other.
        let waiting = self.writer.waiting_paths();
        let waiting = waiting.iter().filter_map(|path| Some(path.file_name()?.to_str()?.into()));
        waiting.chain(file_names(&self.path)).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        let path = self.path.join(key);
        // Bytes that are not text make a damaged save, which is set aside, and not a missing one.
        let on_disk =
            || crate::platform::read_file(&path).ok().map(|bytes| String::from_utf8_lossy(&bytes).into());
        self.writer.waiting_text(&path).or_else(on_disk)
    }

    fn write(&self, key: &str, text: Option<&str>) -> bool {
        let path = self.path.join(key);
        if let Some(text) = text {
            return fs::create_dir_all(&self.path).and_then(|()| self.writer.write(&path, text)).is_ok();
        }
        // What has taken its place must be on disk before it goes.
        if path.exists() || self.writer.waiting_text(&path).is_some() {
            self.writer.flush();
        }
        fs::remove_file(&path).is_ok() || !path.exists()
    }

    fn append_history(&self, volume: &str, chunk: &str) -> bool {
        let folder = self.path.join(HISTORY_FOLDER);
        let file = fs::create_dir_all(&folder)
            .and_then(|()| File::options().create(true).append(true).open(folder.join(volume)));
        file.and_then(|mut file| file.write_all(format!("{RECORD_SEPARATOR}{chunk}").as_bytes())).is_ok()
    }

    fn read_history(&self, volume: &str) -> Vec<String> {
        let bytes = fs::read(self.path.join(HISTORY_FOLDER).join(volume)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).split(RECORD_SEPARATOR).skip(1).map(Into::into).collect()
    }

    fn keep_history(&self, prefix: &str, volumes: &[String]) {
        let folder = self.path.join(HISTORY_FOLDER);
        let gone = file_names(&folder).filter(|name| name.starts_with(prefix) && !volumes.contains(name));
        gone.for_each(|name| _ = fs::remove_file(folder.join(name)));
    }
}

pub fn store() -> Store {
    ProjectDirs::from("", "", "squishbox")
        .map_or_else(Store::default, |folders| Store::on(Folder::new(folders.data_dir())))
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Replacement::write(path, bytes)?.commit(File::sync_data)
}

pub fn downloads_folder() -> Option<PathBuf> {
    let folders = UserDirs::new()?;
    Some(folders.download_dir().map_or_else(|| folders.home_dir().join("Downloads"), PathBuf::from))
}

/// Writes to the downloads folder, under a name that is not taken. Returns whether that worked.
pub fn download(file_name: &str, bytes: &[u8]) -> bool {
    let Some(folder) = downloads_folder() else { return false };
    let others = (2..).map(|copy| file_name.replacen('.', &format!(" ({copy})."), 1));
    let names = std::iter::once(file_name.to_owned()).chain(others);
    let path = names.map(|name| folder.join(name)).find(|path| !path.exists());
    fs::create_dir_all(&folder).is_ok() && path.is_some_and(|path| write_atomically(&path, bytes).is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn history_is_appended_to_a_file_and_a_torn_chunk_spoils_no_other() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = Folder::new(temporary.path());
        [
            ("cars-1-0", "{\n}"),
            ("cars-1-0", "{\"cut"),
            ("cars-1-0", "[]"),
            ("cars-2-0", "{}"),
            ("clay-3-0", "{}"),
        ]
        .into_iter()
        .for_each(|(volume, chunk)| assert!(folder.append_history(volume, chunk)));
        folder.keep_history("cars-", &["cars-1-0".into()]);
        assert_eq!(folder.read_history("cars-1-0"), ["{\n}", "{\"cut", "[]"]);
        assert_eq!(["cars-2-0", "clay-3-0"].map(|volume| folder.read_history(volume).len()), [0, 1]);
    }
}

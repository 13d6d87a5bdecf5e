//! What the desktop keeps on disk: a file for each stored value, and downloads.

use std::fs;
use std::path::PathBuf;

use directories::{ProjectDirs, UserDirs};

use crate::platform::capture::write_atomically;
use crate::storage::{StorageBackend, Store};

struct Folder(PathBuf);

impl StorageBackend for Folder {
    fn keys(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        // Bytes that are not text make a damaged save, which is set aside, and not a missing one.
        crate::platform::read_file(&self.0.join(key)).ok().map(|bytes| String::from_utf8_lossy(&bytes).into())
    }

    fn write(&self, key: &str, text: Option<&str>) -> bool {
        let path = self.0.join(key);
        let Some(text) = text else { return fs::remove_file(&path).is_ok() || !path.exists() };
        fs::create_dir_all(&self.0).and_then(|()| write_atomically(&path, text.as_bytes())).is_ok()
    }
}

pub fn store() -> Store {
    ProjectDirs::from("", "", "squishbox")
        .map_or_else(Store::default, |folders| Store::on(Folder(folders.data_dir().into())))
}

/// Writes to the downloads folder, under a name that is not taken. Returns whether that worked.
pub fn download(file_name: &str, bytes: &[u8]) -> bool {
    let Some(folders) = UserDirs::new() else { return false };
    let folder = folders.download_dir().map_or_else(|| folders.home_dir().join("Downloads"), PathBuf::from);
    let others = (2..).map(|copy| file_name.replacen('.', &format!(" ({copy})."), 1));
    let names = std::iter::once(file_name.to_owned()).chain(others);
    let path = names.map(|name| folder.join(name)).find(|path| !path.exists());
    fs::create_dir_all(&folder).is_ok() && path.is_some_and(|path| write_atomically(&path, bytes).is_ok())
}

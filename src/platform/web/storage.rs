//! Values in `localStorage`, and the history of long games in IndexedDB.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode, Storage};

use super::window;
use crate::storage::{StorageBackend, Store};

const KEY_PREFIX: &str = "squishbox.";
const DATABASE: &str = "squishbox";
/// A chunk's key is its volume's name, a slash, and whatever makes it unique.
const CHUNKS: &str = "history";
/// It sorts after every key that begins with the same text.
const LAST_CHARACTER: char = '\u{ffff}';

struct BrowserStorage {
    values: Storage,
    /// Resolves to the database, or to null where there is none.
    database: Promise,
    /// IndexedDB cannot be read at once, so the volumes that may be asked for are fetched ahead.
    fetched: Rc<RefCell<BTreeMap<String, Array>>>,
}

pub fn open() -> Store {
    // In a sandboxed frame, even asking for storage throws.
    let Ok(Some(values)) = window().local_storage() else { return Store::default() };
    let database = open_database().unwrap_or_else(|_| Promise::resolve(&JsValue::NULL));
    Store::on(BrowserStorage { values, database, fetched: Rc::default() })
}

/// Resolves to the request's result, or to null if it fails.
fn result_of(request: IdbRequest) -> Promise {
    Promise::new(&mut |resolve, _| {
        let finished = request.clone();
        let on_end = Closure::once_into_js(move |event: web_sys::Event| {
            // Firefox would report a failure as an error of the page.
            event.prevent_default();
            resolve.call1(&JsValue::NULL, &finished.result().unwrap_or(JsValue::NULL))
        });
        request.set_onsuccess(Some(on_end.unchecked_ref()));
        request.set_onerror(Some(on_end.unchecked_ref()));
    })
}

fn open_database() -> Result<Promise, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(DATABASE, 1)?;
    let opening = request.clone();
    let on_first_use = Closure::once_into_js(move || {
        let _ = opening
            .result()
            .and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(CHUNKS));
    });
    request.set_onupgradeneeded(Some(on_first_use.unchecked_ref()));
    Ok(result_of(request.into()))
}

async fn chunk_store(database: Promise) -> Result<IdbObjectStore, JsValue> {
    let database: IdbDatabase = JsFuture::from(database).await?.dyn_into()?;
    database.transaction_with_str_and_mode(CHUNKS, IdbTransactionMode::Readwrite)?.object_store(CHUNKS)
}

fn keys_between(low: &str, high: &str) -> Result<IdbKeyRange, JsValue> {
    IdbKeyRange::bound(&low.into(), &high.into())
}

/// History that cannot be kept only shortens a replay, so a failure is not reported.
fn in_background(work: impl Future<Output = Result<(), JsValue>> + 'static) {
    spawn_local(async { drop(work.await) });
}

impl StorageBackend for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        let all = (0..self.values.length().unwrap_or(0)).filter_map(|index| self.values.key(index).ok()?);
        all.filter_map(|key| key.strip_prefix(KEY_PREFIX).map(Into::into)).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.values.get_item(&format!("{KEY_PREFIX}{key}")).ok()?
    }

    fn write(&self, key: &str, text: Option<&str>) -> bool {
        let key = format!("{KEY_PREFIX}{key}");
        text.map_or_else(|| self.values.remove_item(&key), |text| self.values.set_item(&key, text)).is_ok()
    }

    fn append_history(&self, volume: &str, chunk: &str) -> bool {
        let key = JsValue::from(format!("{volume}/{:x}", js_sys::Math::random().to_bits()));
        let (database, chunk) = (self.database.clone(), JsValue::from(chunk));
        in_background(async move {
            chunk_store(database).await?.put_with_key(&chunk, &key).map(result_of).map(drop)
        });
        true
    }

    fn read_history(&self, volume: &str) -> Vec<String> {
        self.fetched
            .borrow()
            .get(volume)
            .iter()
            .flat_map(|chunks| chunks.iter())
            .filter_map(|chunk| chunk.as_string())
            .collect()
    }

    fn keep_history(&self, prefix: &str, volumes: &[String]) {
        self.fetched.borrow_mut().retain(|name, _| !name.starts_with(prefix) || volumes.contains(name));
        let mut starts: Vec<String> = volumes.iter().map(|volume| format!("{volume}/")).collect();
        starts.sort();
        let (database, fetched, prefix) = (self.database.clone(), self.fetched.clone(), prefix.to_owned());
        in_background(async move {
            let (chunks, mut gap_start, mut requests) =
                (chunk_store(database).await?, prefix.clone(), Vec::new());
            for start in starts {
                let end = format!("{start}{LAST_CHARACTER}");
                chunks.delete(&*keys_between(&gap_start, &start)?)?;
                requests.push((result_of(chunks.get_all_with_key(&*keys_between(&start, &end)?)?), start));
                gap_start = end;
            }
            chunks.delete(&*keys_between(&gap_start, &format!("{prefix}{LAST_CHARACTER}"))?)?;
            for (request, start) in requests {
                let volume = JsFuture::from(request).await?.dyn_into()?;
                fetched.borrow_mut().insert(start.trim_end_matches('/').into(), volume);
            }
            Ok(())
        });
    }
}

//! A bounded store for things that are slow to draw.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Keeps the most recently used values. It holds nothing until first asked.
pub struct Cache<K, V> {
    capacity: usize,
    shelf: Mutex<Option<Shelf<K, V>>>,
}

struct Shelf<K, V> {
    uses: u64,
    entries: HashMap<K, Entry<V>>,
}

struct Entry<V> {
    last_use: u64,
    value: Arc<OnceLock<Arc<V>>>,
}

impl<K: Eq + Hash, V> Cache<K, V> {
    pub const fn new(capacity: usize) -> Self {
        Cache { capacity, shelf: Mutex::new(None) }
    }

    /// The value for a key. While one thread draws it, only those that want the same key wait.
    pub fn get(&self, key: K, draw: impl FnOnce() -> V) -> Arc<V> {
        Arc::clone(self.slot(key).get_or_init(|| Arc::new(draw())))
    }

    fn slot(&self, key: K) -> Arc<OnceLock<Arc<V>>> {
        let mut shelf = self.shelf.lock().unwrap_or_else(PoisonError::into_inner);
        let Shelf { uses, entries } =
            shelf.get_or_insert_with(|| Shelf { uses: 0, entries: HashMap::new() });
        *uses += 1;
        let entry =
            entries.entry(key).or_insert_with(|| Entry { last_use: 0, value: Arc::default() });
        entry.last_use = *uses;
        let slot = Arc::clone(&entry.value);
        if entries.len() > self.capacity {
            let oldest = entries.values().map(|entry| entry.last_use).min();
            entries.retain(|_, entry| Some(entry.last_use) != oldest);
        }
        slot
    }
}

//! The thumbnails of the items of a list that are in view.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::framework::client::Task;

pub struct Thumbnails<T>(BTreeMap<usize, Task<T>>);

impl<T> Thumbnails<T> {
    pub fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub fn get(&self, item: usize) -> Option<&T> {
        self.0.get(&item)?.get()
    }

    /// Forgets the items that are not `in_view`, and begins the next thumbnail of those that are.
    /// Thumbnails are made one at a time, so that only one large photograph is ever in memory.
    /// `fetch` gives `None` for an item that has no picture.
    pub fn follow(
        &mut self,
        in_view: Range<usize>,
        mut fetch: impl FnMut(usize) -> Option<Task<T>>,
    ) {
        self.0.retain(|item, _| in_view.contains(item));
        if self.0.values().any(Task::is_waiting) {
            return;
        }
        let mut lacking = in_view.filter(|item| !self.0.contains_key(item));
        let next = lacking.find_map(|item| Some((item, fetch(item)?)));
        self.0.extend(next);
    }
}

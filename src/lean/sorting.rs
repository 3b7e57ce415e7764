//! One sort for every type. The standard sort is compiled anew at each use, which costs a kilobyte
//! of the download each time. The coaches, which sort in their inner loops, use that one.

use std::cmp::Ordering;

/// Sorts by a key, which is worked out once for each item. Equal items keep their order.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| items.swap(a, b));
}

/// Like `collect`, for a `BTreeMap` or a `BTreeSet`, whose own way of collecting has a sort in it.
pub fn gather<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}

#[inline(never)]
fn sort(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    // Each cycle of the new order is walked once, and its places are then marked as settled.
    for start in 0..count {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[test]
fn the_order_is_that_of_the_standard_stable_sort() {
    for count in 0..60 {
        let mut items: Vec<(u32, u32)> =
            (0..count).map(|item| (item * item * 7 % 13, item)).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        sort_by_key(&mut items, |item| item.0);
        assert_eq!(items, expected);
    }
}

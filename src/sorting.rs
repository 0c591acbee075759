//! Sorting, for code that a club's members fetch.
//!
//! The standard library's sort is compiled anew for each type and comparison, at about 1 KB gzipped
//! each time. In the page these methods all share one copy. Elsewhere they are the standard ones,
//! which are faster and give the same order.

use std::cmp::Ordering;

const SHARES_ONE_SORT: bool = cfg!(feature = "app");

/// All but the first keep equal items in the order that they had.
pub trait Sorting<T> {
    /// For items that cannot be told apart when they are equal.
    fn order(&mut self)
    where
        T: Ord;
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sorting<T> for [T] {
    fn order(&mut self)
    where
        T: Ord,
    {
        if SHARES_ONE_SORT {
            self.order_by(T::cmp);
        } else {
            self.sort_unstable();
        }
    }

    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if SHARES_ONE_SORT {
            let places = sorted_places(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            rearrange(places, &mut |a, b| self.swap(a, b));
        } else {
            self.sort_by(compare);
        }
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if SHARES_ONE_SORT {
            let keys: Vec<K> = self.iter().map(key).collect();
            let places = sorted_places(keys.len(), &mut |a, b| keys[a].cmp(&keys[b]));
            rearrange(places, &mut |a, b| self.swap(a, b));
        } else {
            self.sort_by_cached_key(key);
        }
    }
}

/// What collecting into a `BTreeSet` gives, without the sort that that compiles.
pub fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.order();
    items.dedup();
    items
}

/// The place that each item of the sorted list has now.
fn sorted_places(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// Follows each cycle of the permutation once, and marks a filled place as its own source.
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shared_sort_gives_the_standard_order_with_ties_kept() {
        let mut random = fastrand::Rng::with_seed(1886);
        for count in 0..200 {
            let mut items: Vec<(u8, usize)> = (0..count).map(|at| (random.u8(..9), at)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            let places = sorted_places(count, &mut |a, b| items[a].0.cmp(&items[b].0));
            rearrange(places, &mut |a, b| items.swap(a, b));
            assert_eq!(items, expected);
        }
    }
}

//! Places in a club's lists of players, events and games. Each list has its own type of index, so
//! that one cannot be given for another. An index holds only for the club, draft or calculation
//! that it came from; what is stored uses ids.

use serde::{Deserialize, Serialize};

macro_rules! index_type {
    ($name:ident) => {
        #[derive(
            Clone,
            Copy,
            PartialEq,
            Eq,
            PartialOrd,
            Ord,
            Hash,
            Debug,
            Default,
            Serialize,
            Deserialize,
        )]
        pub struct $name(u32);

        impl $name {
            /// The limits on a club keep every list far shorter than a `u32` can count.
            pub const fn new(index: usize) -> $name {
                $name(index as u32)
            }

            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// Every index of a list, in order.
            pub fn all<T>(list: &[T]) -> impl DoubleEndedIterator<Item = $name> + Clone + use<T> {
                (0..list.len()).map($name::new)
            }

            /// Each item of a list, after its index.
            pub fn enumerate<T>(
                list: &[T],
            ) -> impl DoubleEndedIterator<Item = ($name, &T)> + Clone {
                let numbered = list.iter().enumerate();
                numbered.map(|(index, item)| ($name::new(index), item))
            }
        }
    };
}

index_type!(PlayerIdx);
index_type!(EventIdx);
index_type!(GameIdx);

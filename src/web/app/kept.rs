//! Reads and writes what the device keeps of a calculator. `calculator::kept` has the rules.

use super::prefs::Key;
use super::route::Route;
use crate::calculator::kept::{Kept, Stored};
use crate::calculator::kind::Calculator;

fn stored(calculator: Calculator) -> Stored {
    let path = Route::of_calculator(calculator).path;
    let text = |key: Key| key.get().unwrap_or_default();
    Stored {
        last: text(Key::Calculation(path)),
        earlier: text(Key::EarlierCalculations(path)),
        tournaments: match calculator {
            Calculator::Change => text(Key::Tournaments),
            _ => String::new(),
        },
    }
}

pub fn read(calculator: Calculator) -> Kept {
    Kept::read(calculator, &stored(calculator))
}

/// The storage is read anew each time, since another tab may have written to it.
pub fn change<T>(calculator: Calculator, change: impl FnOnce(&mut Kept) -> T) -> T {
    let mut kept = read(calculator);
    let answer = change(&mut kept);
    write(calculator, &kept.write());
    answer
}

fn write(calculator: Calculator, new: &Stored) {
    let path = Route::of_calculator(calculator).path;
    Key::EarlierCalculations(path).set(&new.earlier);
    Key::Calculation(path).set(&new.last);
    if calculator == Calculator::Change {
        Key::Tournaments.set(&new.tournaments);
    }
}

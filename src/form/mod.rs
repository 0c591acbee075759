//! The fields of forms and links. Each is declared once, with its name, its type and its parser.

mod field;
mod numbers;
mod params;
mod reading;

pub use field::{CLOCK, Coded, DATE, Field, FieldName, Fills, Input, TOUCHED, day, rating};
pub use numbers::{Span, number, whole_within, within};
pub use params::{LINK_BYTES, Params};
pub use reading::{Faults, Form, LINK};

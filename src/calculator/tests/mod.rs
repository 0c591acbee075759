mod event;
mod first_rating;
mod guide;
mod norm;
mod pasted_lists;
mod rating_change;

//! A line of ratings with an optional band. Labels are placed in percent, so they keep their size
//! on a phone.

use leptos::prelude::*;

use super::{each, live};

#[derive(Clone, Copy)]
pub struct Plot {
    pub x: i32,
    pub rating: i32,
    pub band: Option<(i32, i32)>,
}

pub struct Chart {
    /// For a screen reader. The same figures always stand in a table beside the chart.
    pub description: String,
    /// The points, sorted by `x`.
    pub plots: Vec<Plot>,
    pub x_labels: Vec<(i32, String)>,
}

/// Round ends for the rating axis, and a step that gives at most five bands.
fn axis(least: i32, most: i32) -> (i32, i32, i32) {
    let mut steps = (0..8).flat_map(|power| [5, 10, 25].map(|step| step * 10i32.pow(power)));
    let step = steps
        .find(|step| (most - least) / step < 4)
        .unwrap_or(most - least);
    let bottom = least.div_euclid(step) * step;
    (
        bottom,
        ((most + step - 1).div_euclid(step) * step).max(bottom + step),
        step,
    )
}

impl Chart {
    pub fn view(self) -> AnyView {
        self.view_with_readings(Vec::new())
    }

    /// `readings` has the words for each plot, which are shown when it is touched.
    pub fn view_with_readings(self, readings: Vec<String>) -> AnyView {
        let plots = self.plots;
        let Some(&first) = plots.first() else {
            return ().into_any();
        };
        let last = plots[plots.len() - 1];
        let extent = |plot: &Plot| {
            plot.band.map_or((plot.rating, plot.rating), |(low, high)| {
                (low.min(plot.rating), high.max(plot.rating))
            })
        };
        let (bottom, top, step) = axis(
            plots.iter().map(|plot| extent(plot).0).min().unwrap_or(0),
            plots.iter().map(|plot| extent(plot).1).max().unwrap_or(0),
        );
        // In thousandths of the plot's width and height.
        let across =
            move |x: i32| i64::from(x - first.x) * 1000 / i64::from((last.x - first.x).max(1));
        let down = move |rating: i32| i64::from(top - rating) * 1000 / i64::from(top - bottom);
        let percent = |thousandths: i64| format!("{}.{}%", thousandths / 10, thousandths % 10);
        let point = |x: i32, rating: i32| format!("{},{} ", across(x), down(rating));

        let line: String = plots
            .iter()
            .map(|plot| point(plot.x, plot.rating))
            .collect();
        let upper = plots
            .iter()
            .filter_map(|plot| Some(point(plot.x, plot.band?.1)));
        let lower = plots
            .iter()
            .filter_map(|plot| Some(point(plot.x, plot.band?.0)));
        let band: String = upper.chain(lower.rev()).collect();
        let gridline = |rating: i32| {
            let y = percent(down(rating));
            view! {
                <line class="grid" x1="0" x2="100%" y1=y.clone() y2=y.clone() />
                <text x="-8" y=y dy="5" text-anchor="end">
                    {rating}
                </text>
            }
        };
        let x_label = |(x, label): (i32, String)| {
            let anchor = if x == last.x && label.len() > 4 {
                "end"
            } else if x == first.x && label.len() > 4 {
                "start"
            } else {
                "middle"
            };
            view! {
                <text x=percent(across(x)) y="100%" dy="22" text-anchor=anchor>
                    {label}
                </text>
            }
        };
        let dot = |plot: &Plot| {
            let x = percent(across(plot.x));
            view! { <circle cx=x cy=percent(down(plot.rating)) r="3.5" /> }
        };
        let first_dotted = if plots.len() > 30 { plots.len() - 1 } else { 0 };
        let dots = each(&plots[first_dotted..], dot);
        let places: Vec<(i64, i64)> = plots
            .iter()
            .map(|plot| (across(plot.x), down(plot.rating)))
            .collect();
        let touched = RwSignal::new(places.len() - 1);
        let is_readable = !readings.is_empty();
        let places = StoredValue::new(places);
        let touch = move |event: leptos::ev::PointerEvent| {
            let width = event_target::<web_sys::Element>(&event)
                .client_width()
                .max(1);
            let x = i64::from(event.offset_x()) * 1000 / i64::from(width);
            let nearest = places
                .with_value(|places| (0..places.len()).min_by_key(|&at| (places[at].0 - x).abs()));
            touched.set(nearest.unwrap_or(0));
        };
        let marker = move || {
            let (x, y) = places.with_value(|places| places[touched.get()]);
            view! {
                <line class="marker" x1=percent(x) x2=percent(x) y1="0" y2="100%" />
                <circle cx=percent(x) cy=percent(y) r="6" />
            }
        };
        let reading = live(move || readings.get(touched.get()).cloned());
        view! {
            {is_readable
                .then(|| {
                    view! {
                        <p class="reading" data-testid="reading">
                            {reading}
                        </p>
                    }
                })}
            <div class="chart">
                <svg role="img" aria-label=self.description>
                    {(bottom..=top).step_by(step as usize).map(gridline).collect::<Vec<_>>()}
                    {each(self.x_labels, x_label)}
                    <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                        <polygon class="band" points=band />
                        <polyline points=line />
                    </svg>
                    {dots}
                    {is_readable.then(|| live(marker))}
                </svg>
                {is_readable
                    .then(|| {
                        view! {
                            <div class="touch" on:pointerdown=touch on:pointermove=touch></div>
                        }
                    })}
            </div>
        }
        .into_any()
    }
}

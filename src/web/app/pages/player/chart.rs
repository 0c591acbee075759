//! A player's rating over time.

use crate::query::player::ChartPoint;
use crate::web::app::prelude::*;

pub fn chart(points: &[ChartPoint]) -> AnyView {
    let [first, .., last] = points else {
        return ().into_any();
    };
    let x = |day: Day| day.days_since(first.day);
    let middle = first.day.plus_days(x(last.day) / 2).month();
    let label = |day: Day| {
        let words = if first.day.month() == last.day.month() {
            language::day(day)
        } else {
            language::short_month(day.month())
        };
        (x(day), words)
    };
    let middle =
        (last.day.month().since(first.day.month()) >= 6).then(|| middle.first_day().plus_days(14));
    let chart = Chart {
        description: t!("chart-rating", from = first.rating, to = last.rating),
        plots: points
            .iter()
            .map(|point| Plot {
                x: x(point.day),
                rating: point.rating.0,
                band: point.range.map(|range| (range.low.0, range.high.0)),
            })
            .collect(),
        x_labels: [first.day]
            .into_iter()
            .chain(middle)
            .chain((last.day > first.day).then_some(last.day))
            .map(label)
            .collect(),
    };
    let reading = |point: &ChartPoint| {
        t!(
            "labelled",
            label = language::day(point.day),
            text = point.rating
        )
    };
    view! {
        <Heading text=t!("chart-title") />
        {chart.view_with_readings(points.iter().map(reading).collect())}
        <Hint text=t!("chart-touch") />
        {last.range.map(|_| hint(t!("chart-band")))}
    }
    .into_any()
}

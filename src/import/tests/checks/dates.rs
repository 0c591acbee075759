use super::*;

fn dated(dates: &str) -> String {
    let rows = dates
        .split(' ')
        .map(|date| format!("{date};Ana;Beto;1-0\n"));
    format!(
        "Fecha;Blancas;Negras;Resultado\n{}",
        rows.collect::<String>()
    )
}

#[test]
fn a_date_that_is_astray_is_asked_about() {
    for (dates, odd, meant) in [
        (
            "2026-10-01 2027-10-08 2026-10-15 2026-10-22",
            "2027-10-08",
            "2026-10-08",
        ),
        (
            "2016-10-01 2026-10-08 2026-10-15",
            "2016-10-01",
            "2026-10-01",
        ),
        (
            "2025-12-11 2025-12-18 2025-01-08 2025-01-15",
            "2025-01-08",
            "2026-01-08",
        ),
        // Each of these would also be a date with its day and month swapped.
        (
            "2025-12-01 2025-12-03 2025-01-05",
            "2025-01-05",
            "2026-01-05",
        ),
        (
            "2026-10-22 2026-10-15 2026-10-08 2062-10-01",
            "2062-10-01",
            "2026-10-01",
        ),
        (
            "24/09/2026 10/01/2026 15/10/2026 29/10/2026",
            "10/01/2026",
            "2026-10-01",
        ),
    ] {
        assert!(asked(dated(dates)).contains(odd), "{dates}");
        let read = answered(dated(dates), |answers| {
            answers.checks = vec![(odd.into(), meant.into())]
        });
        assert!(
            games(&read).iter().any(|game| game.starts_with(meant)),
            "{dates}"
        );
    }
    for dates in [
        "2023-10-05 2024-10-03 2025-10-02 2026-10-01",
        "2026-05-28 2026-06-04 2026-09-24 2026-10-01",
        "2026-09-24 2026-10-01 2026-06-04 2026-10-08",
        "2026-01-01 2026-02-01 2026-03-01",
    ] {
        assert_eq!(read(dated(dates)).questions, [], "{dates}");
    }
}

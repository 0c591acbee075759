use crate::calculator::{paste, rows};

/// Each row as "rating result name".
fn pasted(text: &str) -> Vec<String> {
    let rows = paste::rows(text).unwrap_or_default();
    let in_words =
        |row: &rows::GameRow| format!("{} {} {}", row.opponent, row.entry.code(), row.name);
    rows.iter().map(|row| in_words(row).trim().into()).collect()
}

#[test]
fn pasted_lists() {
    let pasted = |text| paste::rows(text).map(|rows| rows::write(&rows));
    assert_eq!(
        pasted("1850 1\r\n1920 ½\n\n2010 =\n1700 +\n1600").unwrap(),
        "1850:1,1920:0.5,2010:0.5,1700:1f,1600"
    );
    assert_eq!(
        pasted("Ronda\tRival\tElo\tResultado\n1\tPeña, Ana\t1.850\t0,5\n2\tRuiz\t1920\t0\n")
            .unwrap(),
        "1.850:0.5::Peña~c Ana,1920:0::Ruiz"
    );
    assert_eq!(
        pasted("1850,1\n1920;0\n0 1\n2010 maybe").unwrap(),
        "1850:1,1920:0,:1,2010 maybe"
    );
    assert_eq!(pasted(" 1850\n"), None);
    assert_eq!(
        pasted("1850 1, 1920 0, 2010 =").unwrap(),
        "1850:1,1920:0,2010:0.5"
    );
    assert_eq!(
        pasted("1850\t1\t1900\t0\nEva\t\t1").unwrap(),
        "1850:1,1900:0,:1"
    );
    // A running total is no result, and a second rating with none of its own leaves the line in
    // doubt.
    assert_eq!(
        pasted("1700\t0\t1\n1700\tw\t0\n1850\t1\t1616\n1700 2").unwrap(),
        "1700:0,1700:0,1850 1 1616,1700 2"
    );
}

#[test]
fn a_card_is_read_by_its_columns_with_or_without_its_header() {
    let header = "Name\tSoler, Eva\nRating\t1700\nRd.\tBo.\tSNo\t\tName\tRtg\tFED\tClub/City\tPts.\tRes.\tK\trtg+/-\n";
    let rounds = [
        "1\t12\t145\t\tRuiz, Ana\t1650\tESP\tCádiz\t1\t{w 0}\t20\t-11,4",
        "2\t30\t102\t\tVidal, Leo\t0\tESP\t\t2,5\t{s 1}\t\t",
        "3\t21\t3\tWFM\tGukesh D\t2150\tIND\t\t6\t{w ½}\t20\t8,4",
        "4\t9\t17\t\tLEE Kim\t1900\tENG\t\t0\t{s 1K}\t\t",
    ];
    let expected = [
        "1650 0 Ruiz, Ana",
        "0 1 Vidal, Leo",
        "2150 0.5 Gukesh D",
        "1900 1f LEE Kim",
    ];
    let card = rounds.join("\n");
    let plain = card.replace(['{', '}'], "");
    let as_a_browser_copies_it = card.replace(['{', '}'], "\n");
    for text in [
        format!("{header}{plain}"),
        format!("{header}{as_a_browser_copies_it}"),
        plain.replace('\t', " "),
        plain,
    ] {
        assert_eq!(pasted(&text), expected, "{text}");
    }
    let rest = "5\t40\t-1\t\tbye\t0\t\t\t0\t- 1\n6\t8\t9\t\tPaz\t1800\tPUR\t\t1\t\n7\t8\t9\t\tCut";
    assert_eq!(
        pasted(&format!("{header}{rest}")),
        ["1f bye", "1800  Paz", "7 8 9 Cut"]
    );
}

#[test]
fn points_initials_and_start_numbers_are_no_results_or_ratings() {
    assert_eq!(pasted("1650 ESP 1 w 0"), ["1650 0"]);
    assert_eq!(pasted("1850 Gukesh D 1"), ["1850 1 Gukesh D"]);
    for unclear in [
        "1850 Gukesh D",
        "2 30 102 Vidal 0 2 s 1",
        "6 8 9 Paz 1800 PUR 1",
    ] {
        assert_eq!(pasted(&format!("1700 1\n{unclear}")), ["1700 1", unclear]);
    }
}

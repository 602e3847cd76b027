//! The first byte chooses a shape and options, and the rest is a user's table.
#![no_main]

use w3c3::eval::table::{Delimiter, Options, Reader, Shape};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choices, table @ ..] = bytes else { return };
    let choice = |shift: u8| usize::from(choices >> shift & 3);
    let (shape, terms) =
        [(Shape::Terms, 1), (Shape::Pairs, 2), (Shape::RatedPairs, 2), (Shape::Lists, 2)]
            [choice(0)];
    let options = Options {
        delimiter: [None, Some(Delimiter::COMMA), Some(Delimiter::SPACE), None][choice(2)],
        header: [None, Some(true), Some(false), None][choice(4)],
        columns: [&[][..], &["2"], &["3", "1"], &["cue", "target"]][choice(6)]
            .iter()
            .map(|&column| column.into())
            .collect(),
        ..Options::default()
    };
    let Ok(reader) = Reader::new("table", table, shape, &options) else { return };
    let (width, mut line) = (reader.column_names().len(), 0);
    for row in reader.map_while(Result::ok) {
        assert!(row.line > line, "rows come in order");
        assert_eq!(row.cells.len(), width);
        assert!(row.terms.len() == terms || shape == Shape::Lists);
        assert!(row.rating.is_none_or(f64::is_finite));
        line = row.line;
    }
});

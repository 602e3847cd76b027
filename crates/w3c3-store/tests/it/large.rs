//! Offsets that do not fit in 32 bits.

use crate::{numbers, open, target};
use w3c3_store::{Format, Writer};

#[test]
#[ignore = "writes 4 GiB"]
fn a_section_past_4_gib_comes_back() {
    const ROWS: usize = 4100;
    let row = |number: usize| vec![(number % 251) as u8; 1 << 20];
    let (_folder, path) = target();
    let mut writer = Writer::create(&path, Format::INDEX).unwrap();
    let mut rows = writer.rows("rows").unwrap();
    (0..ROWS).for_each(|number| rows.push(&row(number)).unwrap());
    rows.finish().unwrap();
    writer.array("numbers", &[2u32, 3, 5]).unwrap();
    writer.finish().unwrap();

    let store = open(&path);
    let rows = store.rows::<u8>("rows").unwrap();
    assert!(rows.items().len() as u64 > 1 << 32);
    for number in [0, 4095, 4096, ROWS - 1] {
        assert!(rows.row(number) == row(number), "row {number}");
    }
    assert_eq!(numbers(&store), [2, 3, 5]);
}

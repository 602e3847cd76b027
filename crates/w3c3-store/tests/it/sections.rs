//! What is written is what is read.

use std::collections::BTreeMap;

use proptest::collection::{btree_map, btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use w3c3_store::*;

use crate::stored;

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn arrays_come_back_aligned(bytes in vec(any::<u8>(), 0..200), longs in vec(any::<u64>(), 0..40)) {
        let store = stored(|w| w.array("bytes", &bytes).and_then(|()| w.array("longs", &longs)));
        prop_assert_eq!(&store.array::<u8>("bytes")?[..], &bytes);
        prop_assert_eq!(&store.array::<u64>("longs")?[..], &longs);
        prop_assert_eq!(store.array::<u64>("longs")?.as_ptr().addr() % 64, 0);
        let sizes = [("bytes", bytes.len() as u64), ("longs", 8 * longs.len() as u64)];
        prop_assert!(store.sections().eq(sizes));
    }

    #[test]
    fn rows_come_back_written_or_spooled(table in vec(vec(any::<u16>(), 0..9), 0..20)) {
        let store = stored(|writer| {
            let mut spool = writer.spool()?;
            let mut rows = writer.rows("written")?;
            table.iter().try_for_each(|row| rows.push(row).and_then(|()| spool.push(row)))?;
            rows.finish()?;
            spool.write(writer, "spooled")
        });
        for rows in [store.rows::<u16>("written")?, store.rows("spooled")?] {
            prop_assert!((0..rows.len()).map(|row| rows.row(row)).eq(&table));
        }
        store.check()?;
    }

    #[test]
    fn sparse_rows_come_back(table in vec(btree_map(0..30u32, -9f32..9.0, 0..9), 0..9)) {
        let store = stored(|writer| {
            let mut matrix = writer.sparse("matrix")?;
            for row in &table {
                let (ids, values): (Vec<u32>, Vec<f32>) = row.iter().unzip();
                matrix.push(SparseRow { ids: &ids, values: &values })?;
            }
            matrix.finish()
        });
        let matrix = store.sparse("matrix")?;
        prop_assert_eq!(matrix.len(), table.len());
        for (number, row) in table.iter().enumerate() {
            prop_assert_eq!(&BTreeMap::from_iter(matrix.row(number).iter()), row);
            prop_assert_eq!(matrix.row(number).value_at(7), row.get(&7).copied().unwrap_or(0.0));
        }
    }

    #[test]
    fn a_dictionary_finds_its_strings_and_no_others(
        words in btree_set("[abé\0]{0,3}", 0..40),
        others in vec("[abé\0]{0,3}", 20),
    ) {
        let store = stored(|writer| writer.dictionary("words", words.iter().map(String::as_str)));
        let dictionary = store.dictionary("words")?;
        prop_assert!(dictionary.strings().iter().eq(&words));
        for word in words.iter().chain(&others) {
            let id = words.iter().position(|known| known == word);
            prop_assert_eq!(dictionary.find(word), id.map(|id| id as u32));
        }
    }
}

#[test]
fn a_dense_matrix_has_rows_of_one_width() {
    let store = stored(|writer| writer.array("cells", &[1i8, 2, 3, 4, 5, 6]));
    assert_eq!(store.dense::<i8>("cells", 2).unwrap().row(1), [4, 5, 6]);
    for height in [0, 4, usize::MAX] {
        assert!(matches!(store.dense::<i8>("cells", height), Err(Error::Damaged { .. })));
    }
}

#[test]
fn settings_come_back_exactly() {
    let settings = (String::from("café"), 0.1f64 + 0.2, u64::MAX);
    let store = stored(|writer| writer.json("settings", &settings));
    assert_eq!(store.json::<(String, f64, u64)>("settings").unwrap(), settings);
}

#[test]
fn a_spool_longer_than_its_buffer_is_edited_throughout() {
    let items: Vec<u32> = (0..700_000).collect();
    let store = stored(|writer| {
        let mut spool = writer.spool()?;
        items.chunks(300_001).try_for_each(|row| spool.push(row))?;
        spool.write_with(writer, "rows", |run: &mut [u32]| run.iter_mut().for_each(|n| *n += 1))
    });
    assert!(store.rows::<u32>("rows").unwrap().items().iter().copied().eq(1..=700_000));
}

#[test]
fn strings_under_one_key_are_its_candidates_up_to_a_limit() {
    let names: Vec<String> = (0..200).map(|number| format!("a{number}")).collect();
    let names = names.iter().map(String::as_str).chain(["b0"]);
    let store = stored(|writer| writer.dictionary_by("names", names, |name| name[..1].into()));
    let dictionary = store.dictionary("names").unwrap();
    assert!(dictionary.candidates(b"a").filter(|&id| id < 200).eq(0..64));
    assert!(dictionary.candidates(b"b").any(|id| id == 200));
}

#[test]
fn the_fingerprint_follows_names_and_content() {
    let of = |name, number: u32| stored(|writer| writer.array(name, &[number])).fingerprint();
    assert_eq!(of("a", 1), of("a", 1));
    assert_ne!(of("a", 1), of("a", 2));
    assert_ne!(of("a", 1), of("b", 1));
}

#[test]
fn a_view_outlives_its_store_on_another_thread() {
    fn shareable<T: Send + Sync + Clone + 'static>() {}
    shareable::<(Store, Array<u8>, Rows<u8>, Dense<u8>, Sparse, Strings, Dictionary)>();

    let store = stored(|writer| writer.array("numbers", &[2u32, 3, 5]));
    let array = store.array::<u32>("numbers").unwrap();
    store.release();
    drop(store);
    assert_eq!(std::thread::spawn(move || array.to_vec()).join().unwrap(), [2, 3, 5]);
}

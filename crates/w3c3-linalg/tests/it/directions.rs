use fastrand::Rng;
use w3c3_linalg::{Direction, Embedding, EmbeddingWriter};
use w3c3_store::{Format, Writer};

use crate::{assert_near, dot};

fn random_vectors(count: usize, dimensions: usize) -> Vec<Vec<f32>> {
    let mut random = Rng::with_seed(6);
    let mut vector = |_| (0..dimensions).map(|_| random.f32() - 0.4).collect();
    (0..count).map(&mut vector).collect()
}

#[test]
fn rounding_barely_moves_a_cosine() {
    for dimensions in [1, 2, 31, 63, 64, 65, 500, 4096] {
        for pair in random_vectors(20, dimensions).windows(2) {
            let (a, b) = (&pair[0], &pair[1]);
            let (x, y) = (Direction::of(a), Direction::of(b));
            let exact = dot(a, b) / (dot(a, a) * dot(b, b)).sqrt();
            assert_near(x.cosine(&y), exact, 0.02 / (dimensions as f64).sqrt());
            assert_eq!((x.cosine(&y), x.cosine(&x)), (y.cosine(&x), 1.0));
        }
    }
}

#[test]
fn length_does_not_change_a_direction() {
    for scale in [1e-30, 1e30] {
        assert_eq!(Direction::of(&[3.0 * scale, -4.0 * scale]), Direction::of(&[3.0, -4.0]));
    }
    assert_eq!(Direction::of(&[1.0; 4096]).cosine(&Direction::of(&[-1.0; 4096])), -1.0);
}

#[test]
fn a_sum_weighs_unit_vectors() {
    let term = |vector: [f32; 2], weight: f32| (Direction::of(&vector), weight);
    let sum = Direction::sum([term([9.0, 0.0], 3.0), term([0.0, 0.1], 4.0)].into_iter()).unwrap();
    sum.unit().zip([0.6, 0.8, 0.0]).for_each(|(got, expected)| assert_near(got, expected, 0.005));

    assert_eq!(Direction::sum([term([1.0, 2.0], 1.0), term([1.0, 2.0], -1.0)].into_iter()), None);
    assert_eq!(Direction::sum(std::iter::empty()), None);
}

#[test]
fn a_scan_of_stored_rows_gives_their_cosines() -> w3c3_store::Result<()> {
    let mut vectors = random_vectors(50, 70);
    vectors[3].fill(0.0);
    let rows: Vec<Direction<'_>> = vectors.iter().map(|vector| Direction::of(vector)).collect();
    let mut writer = Writer::temporary(Format::INDEX)?;
    let mut section = EmbeddingWriter::new(&mut writer, "rows", 70)?;
    rows.chunks(16).try_for_each(|some| section.push(some))?;
    section.finish()?;
    let embedding = Embedding::open(&writer.checkpoint()?, "rows")?;
    assert_eq!(embedding.view().dim(), (50, 70));
    assert_eq!((embedding.row(2).as_ref(), embedding.row(3)), (Some(&rows[2]), None));

    // Enough keys for several threads; some have no row.
    let keys: Vec<usize> = (0..10_000).map(|key| key % 53).collect();
    let mut scores = vec![0.0; keys.len()];
    embedding.scan(&rows[0], &keys, |key| (key < 50).then_some(key), &mut scores);
    for (key, score) in keys.into_iter().zip(scores) {
        let expected = rows.get(key).filter(|_| key != 3).map(|row| rows[0].cosine(row));
        assert_eq!(Some(score).filter(|score| !score.is_nan()), expected);
    }
    Ok(())
}

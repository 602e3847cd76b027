//! Exported vectors give the index's own scores.

use std::collections::HashMap;

use serde_json::Value;
use w3c3::Error;

use crate::fixture::INDEXES;

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[test]
fn word2vec_text_holds_unit_vectors_with_the_same_cosines() {
    let [default, paper] = &*INDEXES;
    for scorer in [default.coals(), default.esa(), paper.coals()] {
        let mut text = Vec::new();
        // More than one batch of lines.
        assert_eq!(scorer.export_vectors(300, &mut text).unwrap(), 300);
        let (header, lines) = str::from_utf8(&text).unwrap().split_once('\n').unwrap();
        let lines = lines.lines().map(|line| line.split_once(' ').unwrap());
        let parse = |values: &str| values.split(' ').map(|value| value.parse().unwrap()).collect();
        let vectors: HashMap<&str, Vec<f32>> = lines.map(|line| (line.0, parse(line.1))).collect();

        let water = scorer.vector("water").unwrap().unwrap().to_vec();
        assert_eq!(header, format!("{} {}", vectors.len(), water.len()));
        for (word, vector) in vectors {
            assert_eq!(vector.len(), water.len());
            let score = scorer.score("water", word).unwrap().unwrap();
            assert!((dot(&water, &vector) - score).abs() < 1e-3, "{word}");
        }
    }
}

#[test]
fn concept_vectors_name_articles_and_give_the_paper_s_esa() {
    let (index, mut text) = (&INDEXES[1], Vec::new());
    let count = index.export_concept_vectors(usize::MAX, &mut text).unwrap();
    assert_eq!((count, text.split(|&b| b == b'\n').count()), (index.info().esa_terms, count + 1));

    let water = index.concept_vector("water").unwrap().unwrap();
    let water: HashMap<&str, f32> =
        water.iter().map(|(number, &weight)| (index.article(number).unwrap(), weight)).collect();
    for line in serde_json::Deserializer::from_slice(&text).into_iter::<Value>() {
        let line = line.unwrap();
        let cells: Vec<(String, f32)> = serde_json::from_value(line["articles"].clone()).unwrap();
        let cosine: f32 = cells.iter().filter_map(|c| Some(c.1 * water.get(&*c.0)?)).sum();
        let score = index.esa().score("water", line["word"].as_str().unwrap()).unwrap();
        assert!((cosine - score.unwrap()).abs() < 1e-5, "{}", line["word"]);
    }
    assert_eq!(index.article(index.info().corpus.articles as usize), None);
}

#[test]
fn a_measure_without_dense_vectors_says_so() {
    let paper = &INDEXES[1];
    for scorer in [paper.esa(), paper.wlm(), paper.w3c3()] {
        assert!(matches!(scorer.export_vectors(9, Vec::new()), Err(Error::NoVectors { .. })));
    }
}

#[test]
fn a_full_output_is_an_error() {
    let (index, mut full) = (&INDEXES[0], [0; 20]);
    assert!(matches!(index.coals().export_vectors(9, &mut full[..]), Err(Error::Write(_))));
    assert!(matches!(index.export_concept_vectors(9, &mut full[..]), Err(Error::Write(_))));
}

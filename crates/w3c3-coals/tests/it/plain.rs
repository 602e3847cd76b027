//! COALS as its formulas read, with no thought for speed.

use std::cmp::Reverse;

use faer::Mat;
use w3c3_coals::Params;

const STOP_WORDS: [&str; 2] = ["the", "of"];

fn count(text: &str, word: &str) -> usize {
    text.split_whitespace().filter(|&token| token == word).count()
}

/// The words that get a row, the columns first, then by frequency, then as first seen.
pub fn words(texts: &[String], params: &Params) -> Vec<String> {
    let (text, mut words) = (texts.join(" ").to_lowercase(), Vec::new());
    for word in text.split_whitespace().map(String::from) {
        if !words.contains(&word) && !STOP_WORDS.contains(&&*word) {
            words.push(word);
        }
    }
    words.retain(|word| count(&text, word) as u64 >= params.min_count);
    words.sort_by_cached_key(|word| Reverse(count(&text, word)));
    words.truncate(params.max_rows);
    let columns = columns(texts, &words, params);
    words.sort_by_key(|word| !columns.contains(word));
    words
}

/// The words that are most often a context, in the order of their rows.
pub fn columns(texts: &[String], words: &[String], params: &Params) -> Vec<String> {
    let (text, mut columns) = (texts.join(" "), words.to_vec());
    if params.capital_weight < 1.0 {
        columns.retain(|word| count(&text, word) > 0);
        columns.sort_by_cached_key(|word| Reverse(count(&text, word)));
    }
    columns.truncate(params.columns);
    words.iter().filter(|word| columns.contains(word)).cloned().collect()
}

/// What one token of an article weighs. The build counts in whole 32nds.
fn weight(token: &str, lower_case_article: &str, params: &Params) -> f64 {
    let word = token.to_lowercase();
    let damped = (count(lower_case_article, &word) as f32).powf(-params.damping);
    let cased = if word == token { 1.0 } else { params.capital_weight };
    (32.0 * damped * cased).round().max(1.0).into()
}

/// `sqrt(phi)` of each word with each column. Every line of a text is a paragraph.
pub fn matrix(texts: &[String], words: &[String], params: &Params) -> Mat<f64> {
    let columns = columns(texts, words, params);
    let row_of = |token: &str| words.iter().position(|word| word.eq_ignore_ascii_case(token));
    let column_of = |token: &str| match params.capital_weight < 1.0 {
        true => columns.iter().position(|word| word == token),
        false => columns.iter().position(|word| word.eq_ignore_ascii_case(token)),
    };
    let mut counts = Mat::<f64>::zeros(words.len(), columns.len());
    for (text, paragraph) in texts.iter().flat_map(|t| t.lines().map(move |line| (t, line))) {
        let mut tokens: Vec<&str> = paragraph.split(' ').collect();
        tokens.retain(|token| row_of(token).is_some() || !params.close_gaps);
        for (i, token) in tokens.iter().enumerate() {
            let Some(row) = row_of(token) else { continue };
            let weight = weight(token, &text.to_lowercase(), params);
            for j in (0..tokens.len()).filter(|&j| j != i) {
                let ramp = (params.window + 1).saturating_sub(i.abs_diff(j)) as f64;
                column_of(tokens[j]).iter().for_each(|&c| counts[(row, c)] += weight * ramp);
            }
        }
    }
    let t = counts.sum();
    Mat::from_fn(words.len(), columns.len(), |row, column| {
        let (v, r, c) = (counts[(row, column)], counts.row(row).sum(), counts.col(column).sum());
        let phi = (t * v - r * c) / (r * (t - r) * c * (t - c)).sqrt();
        if phi > 0.0 { phi.sqrt() } else { 0.0 }
    })
}

/// Each row times `V · S^exponent`, unless the components to keep are too ill-defined to compare.
pub fn vectors(matrix: &Mat<f64>, params: &Params) -> Option<Vec<Vec<f64>>> {
    let svd = matrix.subrows(0, params.factored_rows.min(matrix.nrows())).thin_svd().ok()?;
    let (values, rank) = (svd.S().column_vector(), params.dimensions);
    let gap = values.iter().nth(rank - 1)? - values.iter().nth(rank).unwrap_or(&0.0);
    let value = |row: usize, i: usize| {
        let along: f64 = (0..matrix.ncols()).map(|j| matrix[(row, j)] * svd.V()[(j, i)]).sum();
        along * values[i].powf(params.exponent.into())
    };
    let vector = |row| (0..rank).map(|i| value(row, i)).collect();
    (gap > 0.01 * values[0]).then(|| (0..matrix.nrows()).map(vector).collect())
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub fn cosine(a: &[f64], b: &[f64]) -> f64 {
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

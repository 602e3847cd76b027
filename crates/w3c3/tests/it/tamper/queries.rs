use std::io::sink;

use w3c3::{Combination, Corpus, Document, Index, ListMode, Measure, Scale, Search, Term};

const NOUNS: [&str; 8] = ["otter", "heron", "river", "bank", "fish", "reed", "coin", "loan"];

/// So small that the queries below read nearly every byte of its index.
pub fn small_corpus() -> Corpus {
    let document = |number: usize| {
        let [own, a, b, c] = [0, 1, 3, 4].map(|step| NOUNS[(number + step) % NOUNS.len()]);
        let text = format!("The {own} and 2 {a}s.\n{own} {b} {own}\n\n{c} of {a} {own}");
        let linked = Document::new(own, text).link(a, a).link(b, b).link(c, "bank");
        linked.link("missing", "river bank")
    };
    Corpus::from_documents((0..NOUNS.len()).map(document), "en").unwrap()
}

/// Asks an index everything. Any answer and any error will do; a panic or a hang will not.
pub fn run_every_query(index: &Index) {
    let mut terms = Vec::from(NOUNS.map(Term::new));
    terms.extend(["the", "2", "reeded", "oter", "", "otter, fish and coin"].map(Term::new));
    terms.extend([Term::article("Heron"), Term::new("bank").near("otter fish")]);
    let pairs = || terms.iter().copied().zip(terms.iter().copied().cycle().skip(3));

    let _ = (index.verify(), index.info(), index.count("otter"), index.spellings("oter"));
    let _ = (index.pairs(pairs()), index.article(3), index.export_concept_vectors(99, sink()));
    for (a, b) in pairs() {
        let _ = index.relatedness(a, b).map(|score| score.note(a.text(), b.text()));
        let _ = (index.explain(a, b, 3), index.senses(a), index.concept_vector(a));
    }
    for scorer in Measure::ALL.map(|measure| index.scorer(measure)) {
        let _ = (scorer.pairs(pairs()), scorer.matrix(terms.clone(), terms.clone()));
        let _ = (scorer.association(terms.clone(), NOUNS), scorer.percentiles().of(0.5));
        let _ = (scorer.vector("otter"), scorer.vectors(), scorer.export_vectors(99, sink()));
        for search in [Search::top(2), Search::top(2).among(NOUNS)] {
            let _ = (scorer.neighbors("otter", &search), scorer.neighbors("oter", &search));
            let _ = (scorer.associate(["fish", "reed"], &search), scorer.list_for("bank", &search));
        }
        let _ = scorer.list_score(terms.clone(), "river", ListMode::Gist);
        let _ = scorer.list_score(terms.clone(), "river", ListMode::Activation);
    }
    let rated = pairs().zip(0..).map(|((a, b), rating)| (a, b, f64::from(rating)));
    let fitted = index.fit(rated, Scale::Ranks).map(|fit| fit.weights.into());
    for combination in [Combination::Mean, Combination::Calibrated].into_iter().chain(fitted) {
        let _ = index.with_combination(combination).and_then(|index| index.pairs(pairs()));
    }
}

//! Model-labelled norms for the toy encyclopedia. A language model made up every number here, so
//! results on them show how a study runs and nothing more.

use w3c3::eval::norms::{AssociationNorms, DrmList, FeatureNorms, RatedPair, RatedPairs, WordSim};

/// Pairs rated from 0 to 10.
pub fn wordsim() -> WordSim {
    let rated = [
        ("lion", "leopard", 8.4),
        ("piano", "violin", 7.9),
        ("nurse", "hospital", 8.2),
        ("loan", "interest", 8.0),
        ("pillow", "blanket", 7.7),
        ("lake", "river", 7.6),
        ("flour", "cake", 7.1),
        ("laptop", "software", 7.0),
        ("orbit", "telescope", 6.2),
        ("bus", "bicycle", 6.0),
        ("tennis", "stadium", 5.8),
        ("fever", "sleep", 4.1),
        ("boat", "engine", 4.6),
        ("cat", "milk", 4.9),
        ("rain", "road", 3.0),
        ("concert", "cash", 2.4),
        ("fish", "oven", 3.3),
        ("dog", "planet", 0.9),
        ("tax", "guitar", 0.4),
        ("vaccine", "cricket", 0.3),
        ("soup", "internet", 0.2),
        ("drum", "flood", 0.6),
    ];
    let pairs = rated.map(|(a, b, rating)| RatedPair::new(a, b, rating));
    WordSim { pairs: RatedPairs::new("stand-in ratings", pairs.into()), categories: Vec::new() }
}

/// Concepts with their features, the most often listed first.
pub fn features() -> FeatureNorms {
    let concepts = [
        ("lion", "hunts animal fur tail"),
        ("cat", "pet animal fur tail hunts"),
        ("dog", "pet animal tail fur"),
        ("bat_(animal)", "flies animal fur hunts"),
        ("bat_(baseball)", "wooden hand-held sport"),
        ("violin", "strings instrument wooden hand-held"),
        ("piano", "keys instrument strings wooden"),
        ("car", "wheels vehicle engine seats"),
        ("bicycle", "wheels vehicle pedals sport"),
        ("bread", "baked food sliced"),
        ("cake", "sweet baked food"),
    ];
    let rows = concepts.into_iter().flat_map(|(concept, features)| {
        let counted = features.split(' ').zip([25.0, 18.0, 12.0, 8.0, 5.0]);
        counted.map(move |(feature, people)| (concept, feature, people))
    });
    FeatureNorms::new("stand-in features", rows)
}

/// Cues with their responses, the strongest first.
pub fn associations() -> AssociationNorms {
    let cues = [
        ("lion", "tiger cat hunt predator"),
        ("tiger", "lion stripes cat forest"),
        ("bread", "butter flour oven breakfast"),
        ("butter", "bread milk cake cheese"),
        ("moon", "sun night orbit star"),
        ("sun", "moon star light planet"),
        ("coin", "money cash metal bank"),
        ("money", "coin bank loan tax"),
    ];
    let pairs = cues.into_iter().flat_map(|(cue, responses)| {
        let weighed = responses.split(' ').zip([0.45, 0.2, 0.1, 0.05]);
        weighed.map(move |(response, strength)| RatedPair::new(cue, response, strength))
    });
    AssociationNorms::new("stand-in associations", pairs)
}

/// Lures with their lists.
pub fn drm() -> Vec<DrmList> {
    let lists = [
        ("sleep", "pillow insomnia dream blanket night", 0.41),
        ("music", "jazz song concert composer guitar", 0.36),
        ("money", "coin cash loan currency tax", 0.39),
        ("water", "lake rain flood sea boat", 0.27),
        ("car", "wheel petrol engine road bus", 0.24),
        ("doctor", "nurse surgery hospital fever vaccine", 0.31),
        ("computer", "laptop software internet keyboard monitor", 0.33),
        ("bread", "flour oven butter soup cheese", 0.18),
        ("planet", "mars orbit telescope moon astronaut", 0.15),
        ("ball", "tennis cricket football stadium bat", 0.21),
    ];
    let list = |(lure, words, mean_bas): (&str, &str, f64)| DrmList {
        lure: lure.into(),
        words: words.split(' ').map(Into::into).collect(),
        mean_bas,
    };
    lists.map(list).into()
}

//! The human norms that their publishers offer for download.

use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::client::Client;
use super::transfer::{Check, Transfer};
use super::{Error, Result, batch};

/// A published set of human judgements.
#[derive(Debug)]
pub struct Norm {
    /// Its usual name.
    pub name: &'static str,
    /// The subfolder that receives its files.
    pub folder: &'static str,
    /// Whom to cite and what use is allowed, to be shown to the user.
    pub terms: &'static str,
    /// Each file's folder at the publisher, its name and its content.
    files: &'static [(&'static str, &'static str, Content)],
}

/// What a file holds. No publisher gives checksums, so the figures are those of known copies,
/// and a difference is a note rather than an error.
#[derive(Clone, Copy, Debug)]
enum Content {
    Zip { sha256: &'static str },
    Gzip,
    Associations { pairs: usize },
}

const USF: &str = "http://w3.usf.edu/FreeAssociation/AppendixA";

/// The norms that [`Downloader::norms`](super::Downloader::norms) fetches.
pub static NORMS: [Norm; 3] = [
    Norm {
        name: "WordSimilarity-353",
        folder: "ws353",
        terms: "Collected by Finkelstein et al. (2002), with relation labels by Agirre et al. \
                (2009); cite both. Reported to be licensed under CC BY 4.0; the publishers' pages \
                have the binding terms.",
        files: &[
            (
                "https://gabrilovich.com/resources/data/wordsim353",
                "wordsim353.zip",
                Content::Zip {
                    sha256: "4f12a5fe9650184662306f8ae72c7e6bb44c2627e0275e9f9c6eb067e3441a22",
                },
            ),
            ("http://alfonseca.org/pubs", "ws353simrel.tar.gz", Content::Gzip),
        ],
    },
    Norm {
        name: "McRae feature norms",
        folder: "mcrae",
        terms: "Collected by McRae, Cree, Seidenberg & McNorgan (2005), who keep all rights. For \
                non-commercial research and teaching only; do not redistribute. Cite both the \
                article and the downloaded norms. ReadMe_Terms_of_Use.txt in the archive has the \
                binding terms.",
        files: &[(
            "https://static-content.springer.com/esm/art%3A10.3758%2FBF03192726/MediaObjects",
            "McRae-BRM-2005.zip",
            Content::Zip {
                sha256: "eb36b4c88f85141a226879ef2fdddc8075b9d35705fd27344c3a414eb56430a3",
            },
        )],
    },
    Norm {
        name: "USF free association norms",
        folder: "usf",
        terms: "Collected by Nelson, McEvoy & Schreiber (1998), who hold the copyright. Cite them, \
                and see http://w3.usf.edu/FreeAssociation/ before any redistribution.",
        files: &[
            (USF, "Cue_Target_Pairs.A-B", Content::Associations { pairs: 8_476 }),
            (USF, "Cue_Target_Pairs.C", Content::Associations { pairs: 7_590 }),
            (USF, "Cue_Target_Pairs.D-F", Content::Associations { pairs: 10_500 }),
            (USF, "Cue_Target_Pairs.G-K", Content::Associations { pairs: 8_440 }),
            (USF, "Cue_Target_Pairs.L-O", Content::Associations { pairs: 9_287 }),
            (USF, "Cue_Target_Pairs.P-R", Content::Associations { pairs: 9_888 }),
            (USF, "Cue_Target_Pairs.S", Content::Associations { pairs: 9_214 }),
            (USF, "Cue_Target_Pairs.T-Z", Content::Associations { pairs: 8_781 }),
        ],
    },
];

impl Norm {
    pub(super) fn fetch(
        &self,
        client: &Client,
        root: &Path,
        mirror: Option<&str>,
    ) -> Result<Vec<PathBuf>> {
        let transfers = self.files.iter().map(|&(publisher, name, content)| Transfer {
            url: match mirror {
                Some(mirror) => format!("{mirror}/{}/{name}", self.folder),
                None => format!("{publisher}/{name}"),
            },
            path: root.join(self.folder).join(name),
            check: content.check(),
        });
        let transfers: Vec<_> = transfers.collect();
        batch::fetch(client, root, self.name, &transfers)?;

        let paths: Vec<_> = transfers.into_iter().map(|transfer| transfer.path).collect();
        for (path, (_, _, content)) in paths.iter().zip(self.files) {
            let bytes = fs::read(path).map_err(Error::disk("read", path))?;
            if let Some(difference) = content.difference(&bytes) {
                client.job.note(&format!("{} {difference}", path.display()));
            }
        }
        Ok(paths)
    }
}

impl Content {
    fn check(self) -> Check {
        match self {
            Self::Zip { .. } => Check::Kind("a zip archive", is_whole_zip),
            Self::Gzip => Check::Kind("a gzip archive", |bytes| bytes.starts_with(b"\x1f\x8b")),
            Self::Associations { .. } => {
                Check::Kind("a table of cues and targets", |bytes| count_pairs(bytes) > 0)
            }
        }
    }

    fn difference(self, bytes: &[u8]) -> Option<String> {
        match self {
            Self::Zip { sha256 } => (format!("{:x}", Sha256::digest(bytes)) != sha256)
                .then(|| "differs from the known release".into()),
            Self::Gzip => None,
            Self::Associations { pairs } => {
                let got = count_pairs(bytes);
                (got != pairs).then(|| format!("has {got} pairs, the known release {pairs}"))
            }
        }
    }
}

/// A zip archive starts with a file's header, and its end record comes last.
fn is_whole_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") && bytes.windows(4).any(|window| window == b"PK\x05\x06")
}

/// Counts rows of the form `CUE, TARGET, YES, ...`; the third field says if the target is a cue.
fn count_pairs(bytes: &[u8]) -> usize {
    let is_pair = |row: &&str| matches!(row.split(',').nth(2).map(str::trim), Some("YES" | "NO"));
    String::from_utf8_lossy(bytes).split(['\n', '\r']).filter(is_pair).count()
}

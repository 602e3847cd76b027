//! A file that an argument names, or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, anyhow};

pub struct Source {
    /// What messages call it.
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        if path == "-" {
            return Ok(Self { name: "standard input".into(), bytes: Box::new(io::stdin()) });
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|cause| anyhow!("{name}: {cause}; check the path"))?;
        Ok(Self { name, bytes: Box::new(file) })
    }
}

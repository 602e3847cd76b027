//! The container format, read and written without the store.

const HEADER_LEN: usize = 64;
const ENTRY_LEN: usize = 64;
const NAME_LEN: usize = 44;

/// A valid file, taken apart.
#[derive(Clone)]
pub struct Container {
    magic_and_version: Vec<u8>,
    pub sections: Vec<(String, Vec<u8>)>,
}

impl Container {
    pub fn parse(file: &[u8]) -> Self {
        let number = |bytes: &[u8]| u64::from_le_bytes(*bytes.first_chunk().unwrap()) as usize;
        let content = |place: &[u8]| &file[number(place)..][..number(&place[8..])];
        let section = |entry: &[u8]| {
            let name = str::from_utf8(&entry[..NAME_LEN]).unwrap().trim_end_matches('\0');
            (name.to_owned(), content(&entry[NAME_LEN + 4..]).to_vec())
        };
        let sections = content(&file[16..]).chunks(ENTRY_LEN).map(section).collect();
        Self { magic_and_version: file[..12].to_vec(), sections }
    }

    /// The file, with checksums that suit whatever the sections now hold.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut file, mut manifest) = (vec![0; HEADER_LEN], Vec::new());
        for (name, content) in &self.sections {
            manifest.extend(format!("{name:\0<NAME_LEN$}").bytes());
            manifest.extend(append(&mut file, content));
        }
        let mut header = [self.magic_and_version.clone(), append(&mut file, &manifest)].concat();
        header.resize(HEADER_LEN - 4, 0);
        header.extend(crc32fast::hash(&header).to_le_bytes());
        file[..HEADER_LEN].copy_from_slice(&header);
        file
    }
}

/// Appends a section, and returns its checksum, offset and length.
fn append(file: &mut Vec<u8>, content: &[u8]) -> Vec<u8> {
    let offset = file.len().next_multiple_of(64);
    file.resize(offset, 0);
    file.extend(content);
    let place = [offset, content.len()].map(|number| (number as u64).to_le_bytes());
    [&crc32fast::hash(content).to_le_bytes(), place.as_flattened()].concat()
}

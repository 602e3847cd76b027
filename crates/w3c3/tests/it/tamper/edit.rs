use super::Container;

/// Values at the edges of `u32`, then of `f32`: infinities, the largest, −1 and the smallest.
const WORDS: [u32; 10] =
    [0, 2, 0xffff, !0, !1, 0x7f80_0000, 0xff80_0000, 0x7f7f_ffff, 0xbf80_0000, 1];
const JSON_NUMBERS: [&str; 8] =
    ["0", "1", "-1", "65536", "4294967295", "18446744073709551615", "1e38", "1e300"];

/// One change to a section. Any bytes make one: the section, the kind of change, two for the
/// place, and a value.
#[derive(Clone, Copy, Debug)]
pub struct Edit(pub [u8; 5]);

impl Container {
    pub fn apply(&mut self, Edit([section, kind, low, high, value]): Edit) {
        let count = self.sections.len();
        let bytes = &mut self.sections[usize::from(section) % count].1;
        if bytes.is_empty() {
            return bytes.resize(value.into(), kind);
        }
        let place = usize::from(u16::from_le_bytes([low, high])) % bytes.len();
        let word = WORDS[usize::from(value) % WORDS.len()].to_le_bytes().into_iter().cycle();
        let mut overwrite = |start: usize, len: usize| {
            bytes[start..].iter_mut().take(len).zip(word.clone()).for_each(|(old, new)| *old = new)
        };
        match kind % 8 {
            0 => overwrite(place / 4 * 4, 4),
            1 => overwrite(place / 8 * 8, 8),
            2 => overwrite(place / 4 * 4, usize::MAX),
            3 => bytes[place] = value,
            4 => bytes.truncate(place >> (value % 8) << (value % 8)),
            5 => bytes.extend_from_within(..place / 16 * 16 % 1024),
            6 => bytes.rotate_left(place / 4 * 4),
            _ => replace_number(bytes, place, JSON_NUMBERS[usize::from(value) % 8]),
        }
    }
}

/// Replaces the first number from `place` on, which leaves JSON well formed.
fn replace_number(bytes: &mut Vec<u8>, place: usize, number: &str) {
    let in_number = |byte: &&u8| b"-.0123456789".contains(byte);
    let start = place + bytes[place..].iter().take_while(|byte| !in_number(byte)).count();
    let end = start + bytes[start..].iter().take_while(in_number).count();
    bytes.splice(start..end, number.bytes());
}

use w3c3_linalg::Direction;

/// A term as COALS sees it.
#[derive(Clone, Debug)]
pub struct Point<'a> {
    pub(crate) direction: Direction<'a>,
    pub(crate) occurrences: f32,
}

impl Point<'_> {
    /// The term's vector.
    pub fn direction(&self) -> &Direction<'_> {
        &self.direction
    }
}

//! Walks XML element by element.

use std::fmt::Display;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::input::chunks::Flaw;

pub(super) type Parsed<T> = Result<T, Flaw>;

pub(super) struct Elements<'a> {
    reader: Reader<&'a [u8]>,
}

impl<'a> Elements<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        // The root element opens in one record and closes in another.
        reader.config_mut().allow_unmatched_ends = true;
        Self { reader }
    }

    /// The next start tag at any depth, or none at the end of the text.
    pub fn next_start(&mut self) -> Parsed<Option<BytesStart<'a>>> {
        loop {
            match self.event()? {
                Event::Start(start) => return Ok(Some(start)),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    /// The open element's next child, or none at its end tag.
    pub fn next_child(&mut self) -> Parsed<Option<BytesStart<'a>>> {
        loop {
            match self.event()? {
                Event::Start(start) => return Ok(Some(start)),
                Event::End(_) => return Ok(None),
                Event::Eof => return Err(self.flaw("an element is not closed")),
                _ => {}
            }
        }
    }

    /// Passes over the rest of the open element.
    pub fn skip(&mut self, start: &BytesStart) -> Parsed<()> {
        self.reader.read_to_end(start.name()).map(drop).map_err(|error| self.flaw(error))
    }

    /// The text of the open element, which has no children.
    pub fn text(&mut self) -> Parsed<String> {
        let mut text = String::new();
        loop {
            match self.event()? {
                Event::Text(piece) => text.push_str(&piece),
                Event::CData(piece) => text.push_str(&piece),
                Event::GeneralRef(name) => match resolve_xml_entity(&name) {
                    Some(character) => text.push_str(character),
                    None => match name.resolve_char_ref() {
                        Ok(Some(character)) => text.push(character),
                        _ => return Err(self.flaw("an entity is unknown")),
                    },
                },
                Event::End(_) => return Ok(text),
                Event::Comment(_) => {}
                _ => return Err(self.flaw("a text holds a tag that is not escaped")),
            }
        }
    }

    pub fn attribute(&self, start: &BytesStart, name: &str) -> Parsed<Option<String>> {
        let attribute = start.try_get_attribute(name).map_err(|error| self.flaw(error))?;
        let value = attribute.map(|found| found.normalized_value(XmlVersion::Implicit1_0));
        Ok(value.transpose().map_err(|error| self.flaw(error))?.map(String::from))
    }

    pub fn flaw(&self, cause: impl Display) -> Flaw {
        Flaw {
            at: self.reader.buffer_position() as usize,
            cause: format!("the XML is broken ({cause})"),
            remedy: "download or export the dump again",
        }
    }

    fn event(&mut self) -> Parsed<Event<'a>> {
        self.reader.read_event().map_err(|error| self.flaw(error))
    }
}

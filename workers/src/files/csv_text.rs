//! Makes CSV as people write it into CSV as its parser expects it, and notices a quotation mark that swallows rows.

use std::io::{self, Read};

#[derive(Clone, Copy, PartialEq)]
enum Place {
    CellStart,
    Unquoted,
    Quoted,
    /// After a quotation mark that either closes the cell or is the first of two.
    AfterQuote,
}

/// The line on which a stray quotation mark opened a cell.
#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("a quotation mark on line {0} is never closed")]
pub struct UnclosedQuote(pub u64);

/// Turns `\r\n` and `\r` into `\n`, and drops the spaces that start a cell, so that a quotation mark after them counts.
pub struct CsvText<R> {
    inner: R,
    separator: u8,
    place: Place,
    after_return: bool,
    line: u64,
    opened_on: u64,
    /// The open cell has more than white space on a later line.
    has_swallowed: bool,
    /// It is reported once the text before it has been read.
    failure: Option<UnclosedQuote>,
}

impl<R> CsvText<R> {
    pub fn new(inner: R, separator: u8) -> Self {
        Self {
            inner,
            separator,
            place: Place::CellStart,
            after_return: false,
            line: 1,
            opened_on: 1,
            has_swallowed: false,
            failure: None,
        }
    }

    /// Returns whether the byte is kept.
    fn take_in(&mut self, byte: u8) -> bool {
        let ends_cell = byte == self.separator || byte == b'\n';
        self.place = match self.place {
            Place::Quoted if byte == b'"' => Place::AfterQuote,
            Place::Quoted => {
                self.has_swallowed |= self.line > self.opened_on && !byte.is_ascii_whitespace();
                Place::Quoted
            }
            _ if ends_cell => Place::CellStart,
            Place::CellStart if byte == b' ' => return false,
            Place::AfterQuote if byte == b' ' && self.line > self.opened_on => return false,
            Place::CellStart if byte == b'"' => {
                (self.opened_on, self.has_swallowed) = (self.line, false);
                Place::Quoted
            }
            Place::AfterQuote if byte == b'"' => Place::Quoted,
            // The mark that seemed to close the cell has opened another, so the first was a stray.
            Place::AfterQuote if self.line > self.opened_on => {
                self.failure = Some(UnclosedQuote(self.opened_on));
                return false;
            }
            _ => Place::Unquoted,
        };
        self.line += u64::from(byte == b'\n');
        true
    }
}

impl<R: Read> Read for CsvText<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.failure.is_none() {
            let read = self.inner.read(buffer)?;
            let mut kept = 0;
            for at in 0..read {
                let is_second_half = buffer[at] == b'\n' && self.after_return;
                self.after_return = buffer[at] == b'\r';
                let byte = if self.after_return { b'\n' } else { buffer[at] };
                if !is_second_half && self.failure.is_none() && self.take_in(byte) {
                    buffer[kept] = byte;
                    kept += 1;
                }
            }
            if read == 0 && self.place == Place::Quoted && self.has_swallowed {
                self.failure = Some(UnclosedQuote(self.opened_on));
            } else if kept > 0 || read == 0 {
                return Ok(kept);
            }
        }
        Err(io::Error::other(self.failure.unwrap_or(UnclosedQuote(self.opened_on))))
    }
}

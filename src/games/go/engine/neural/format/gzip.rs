//! Unpacks gzip as it is read.

use std::io::{self, BufRead, Read};

use zlib_rs::{Inflate, InflateFlush, Status};

/// The first byte of a gzip file. No network's name starts with it.
pub const FIRST_BYTE: u8 = 0x1f;

/// The unpacked bytes of a gzip stream. Its checksum is checked on reading the last of them.
pub struct Gunzip<R> {
    packed: R,
    inflate: Inflate,
    has_ended: bool,
}

impl<R: BufRead> Gunzip<R> {
    pub fn new(packed: R) -> Gunzip<R> {
        // In zlib's terms, 16 more than the window's bits asks for a gzip header.
        Gunzip { packed, inflate: Inflate::new(true, 16 + 15), has_ended: false }
    }
}

impl<R: BufRead> Read for Gunzip<R> {
    fn read(&mut self, unpacked: &mut [u8]) -> io::Result<usize> {
        let start = self.inflate.total_out();
        while !self.has_ended && !unpacked.is_empty() && self.inflate.total_out() == start {
            let taken = self.inflate.total_in();
            let status = (self.inflate.decompress(self.packed.fill_buf()?, unpacked, InflateFlush::NoFlush))
                .map_err(|_| io::Error::new(io::ErrorKind::InvalidData, "its gzip data is corrupt"))?;
            self.packed.consume((self.inflate.total_in() - taken) as usize);
            match status {
                Status::Ok => {}
                Status::StreamEnd => self.has_ended = true,
                Status::BufError => return Err(io::ErrorKind::UnexpectedEof.into()),
            }
        }
        Ok((self.inflate.total_out() - start) as usize)
    }
}

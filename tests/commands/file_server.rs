//! A web server on loopback that has one file, and can misbehave.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use parlour::internals::Offer;
use sha2::{Digest, Sha256};

/// How the server treats one request.
#[derive(Clone, Copy)]
pub enum Reply {
    Proper,
    /// It closes the connection after this many bytes.
    BreakOffAfter(usize),
    /// After this many bytes it sends five a second, until the client leaves.
    TrickleAfter(usize),
    IgnoreRange,
    /// To another path on the same server.
    Redirect,
    Status(u16),
    /// With status 200 and this content type.
    LoginPage(&'static str),
}

pub struct FileServer {
    /// The first official one, but for this server's file.
    pub offer: Offer,
    starts: Arc<Mutex<Vec<usize>>>,
}

impl FileServer {
    /// It answers one request for each reply, and then stops listening.
    pub fn start(file: &[u8], replies: &[Reply]) -> FileServer {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let offer = Offer {
            source: format!("http://{}", listener.local_addr().unwrap()),
            sha256: Sha256::digest(file).iter().map(|byte| format!("{byte:02x}")).collect(),
            ..Offer::official().remove(0)
        };
        let starts = Arc::<Mutex<Vec<usize>>>::default();
        let (file, replies, asked) = (file.to_vec(), replies.to_vec(), starts.clone());
        thread::spawn(move || {
            for reply in replies {
                let (mut stream, _) = listener.accept().unwrap();
                let head =
                    BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
                let ranges = head
                    .filter_map(|line| line.strip_prefix("range: bytes=")?.strip_suffix('-')?.parse().ok());
                let start = ranges.fold(0, usize::max);
                asked.lock().unwrap().push(start);
                // The client may leave at any time.
                let _ = answer(&mut stream, &file, start, reply);
            }
        });
        FileServer { offer, starts }
    }

    /// The byte from which each request so far has asked for the file.
    pub fn starts(&self) -> Vec<usize> {
        self.starts.lock().unwrap().clone()
    }
}

fn answer(stream: &mut TcpStream, file: &[u8], start: usize, reply: Reply) -> io::Result<()> {
    let (status, body) = match reply {
        Reply::Status(status) => (status, &[][..]),
        Reply::Redirect => (302, &[][..]),
        Reply::IgnoreRange => (200, file),
        Reply::LoginPage(_) => (200, &b"<html>Please log in</html>"[..]),
        _ if start >= file.len() => (416, &[][..]),
        _ => (if start == 0 { 200 } else { 206 }, &file[start..]),
    };
    let kind = if let Reply::LoginPage(kind) = reply { kind } else { "application/octet-stream" };
    write!(
        stream,
        "HTTP/1.1 {status} Reply\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nLocation: /moved\r\nConnection: close\r\n\r\n",
        body.len()
    )?;
    match reply {
        Reply::BreakOffAfter(count) => stream.write_all(&body[..count]),
        Reply::TrickleAfter(count) => {
            stream.write_all(&body[..count])?;
            stream.set_read_timeout(Some(std::time::Duration::from_millis(200)))?;
            let mut rest = body[count..].chunks(1);
            while let (Err(_), Some(byte)) = (stream.read(&mut [0]), rest.next()) {
                stream.write_all(byte)?;
            }
            Ok(())
        }
        _ => stream.write_all(body),
    }
}

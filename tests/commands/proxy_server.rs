//! Proxies on loopback, which carry one connection to one server of the tests.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

pub struct ProxyServer {
    /// As a proxy variable takes it.
    pub address: String,
    is_used: Arc<AtomicBool>,
}

impl ProxyServer {
    /// `scheme` is `http` or `socks5`. Whatever the client asks for, it is connected to `server`.
    pub fn start(scheme: &'static str, server: &str) -> ProxyServer {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("{scheme}://{}", listener.local_addr().unwrap());
        let (server, is_used) =
            (server.trim_start_matches("http://").to_owned(), Arc::<AtomicBool>::default());
        let used = is_used.clone();
        thread::spawn(move || -> io::Result<u64> {
            let (mut client, _) = listener.accept()?;
            used.store(true, Ordering::Relaxed);
            if scheme == "http" { greet_http(&mut client) } else { greet_socks(&mut client) }?;
            let mut server = TcpStream::connect(server)?;
            let (mut from, mut to) = (client.try_clone()?, server.try_clone()?);
            thread::spawn(move || io::copy(&mut from, &mut to));
            io::copy(&mut server, &mut client)
        });
        ProxyServer { address, is_used }
    }

    pub fn is_used(&self) -> bool {
        self.is_used.load(Ordering::Relaxed)
    }
}

fn greet_http(client: &mut TcpStream) -> io::Result<()> {
    let (mut head, mut byte) = (Vec::new(), [0]);
    while !head.ends_with(b"\r\n\r\n") {
        client.read_exact(&mut byte)?;
        head.extend(byte);
    }
    client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")
}

/// SOCKS 5 with no password, for an IPv4 address.
fn greet_socks(client: &mut TcpStream) -> io::Result<()> {
    client.read_exact(&mut [0; 3])?;
    client.write_all(&[5, 0])?;
    client.read_exact(&mut [0; 10])?;
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])
}

//! The connection to HiveServer2: TCP, with TLS if asked for, and its SASL handshake.

use std::{
    io::{self, Read, Write},
    net::{TcpStream, ToSocketAddrs},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// The statuses of Thrift's SASL messages.
const START: u8 = 1;
const OK: u8 = 2;
const COMPLETE: u8 = 5;

trait Stream: Read + Write + Send {}
impl<S: Read + Write + Send> Stream for S {}

/// Thrift wants a reading and a writing half, and a TLS stream cannot be split, so both share it.
#[derive(Clone)]
pub struct Channel(Arc<Mutex<Box<dyn Stream>>>);

impl Channel {
    pub fn open(host: &str, port: u16, uses_tls: bool, read_timeout: Duration) -> io::Result<Self> {
        let address =
            (host, port).to_socket_addrs()?.next().ok_or(io::Error::other("its host is unknown"))?;
        let socket = TcpStream::connect_timeout(&address, CONNECT_TIMEOUT)?;
        socket.set_read_timeout(Some(read_timeout))?;
        socket.set_nodelay(true)?;
        let stream: Box<dyn Stream> = if uses_tls {
            let connector = native_tls::TlsConnector::new().map_err(io::Error::other)?;
            let advised = |error| {
                io::Error::other(format!("{error}; to connect without TLS, end the address with ?ssl=false"))
            };
            Box::new(connector.connect(host, socket).map_err(advised)?)
        } else {
            Box::new(socket)
        };
        Ok(Self(Arc::new(Mutex::new(stream))))
    }

    /// With SASL's PLAIN mechanism. All that follows it travels in frames.
    pub fn sign_in(&mut self, user: &str, password: &str) -> io::Result<()> {
        for (status, payload) in [(START, "PLAIN".to_owned()), (OK, format!("\0{user}\0{password}"))] {
            self.write_all(
                &[&[status][..], &(payload.len() as u32).to_be_bytes(), payload.as_bytes()].concat(),
            )?;
        }
        let mut header = [0; 5];
        self.read_exact(&mut header)?;
        let [status, length @ ..] = header;
        if status != COMPLETE {
            return Err(io::Error::other("it refused the user or the password"));
        }
        io::copy(&mut self.take(u32::from_be_bytes(length).into()), &mut io::sink()).map(drop)
    }

    fn stream(&self) -> MutexGuard<'_, Box<dyn Stream>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Channel {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream().read(buffer)
    }
}

impl Write for Channel {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream().flush()
    }
}

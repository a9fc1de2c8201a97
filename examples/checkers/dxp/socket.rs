//! Addresses and connections, for either end of a DXP game.

use std::{
    fmt, io,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs},
    str::FromStr,
    time::Duration,
};

const DEFAULT_PORT: u16 = 27531;
/// How long it may take to connect, or to hand over a message.
const TIMEOUT: Duration = Duration::from_secs(10);

/// `HOST:PORT`, or either alone. The host is this machine's loopback unless another is named.
#[derive(Clone)]
pub(crate) struct Address {
    host: String,
    port: u16,
}

impl Address {
    pub(crate) fn loopback(port: u16) -> Address {
        Address {
            host: Ipv4Addr::LOCALHOST.to_string(),
            port,
        }
    }

    pub(crate) fn listen(&self) -> io::Result<TcpListener> {
        TcpListener::bind((self.host.as_str(), self.port))
    }

    pub(crate) fn connect(&self) -> io::Result<TcpStream> {
        let mut result = Err(io::ErrorKind::AddrNotAvailable.into());
        for address in (self.host.as_str(), self.port).to_socket_addrs()? {
            result = TcpStream::connect_timeout(&address, TIMEOUT);
            if result.is_ok() {
                break;
            }
        }
        result
    }
}

impl Default for Address {
    fn default() -> Address {
        Address::loopback(DEFAULT_PORT)
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Address, &'static str> {
        let port_of = |text: &str| text.parse().map_err(|_| "a port is a number up to 65535");
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(Address::loopback(port_of(text)?));
        }
        // An IPv6 address has colons of its own, so with a port it stands in brackets.
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if text.parse::<IpAddr>().is_err() => (host, port_of(port)?),
            _ => (text, DEFAULT_PORT),
        };
        match host.trim_matches(['[', ']']) {
            "" => Ok(Address::loopback(port)),
            host => Ok(Address {
                host: host.to_owned(),
                port,
            }),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.host.parse() {
            Ok(ip) => SocketAddr::new(ip, self.port).fmt(f),
            Err(_) => write!(f, "{}:{}", self.host, self.port),
        }
    }
}

/// Makes each message leave at once, and keeps a peer that never reads from blocking us for ever.
pub(crate) fn prepare(stream: &TcpStream) -> io::Result<()> {
    stream.set_nonblocking(false)?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(TIMEOUT))
}

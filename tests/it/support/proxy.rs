//! A TCP relay that a test can cut, to take a real server away from one process.

use std::sync::{
    Arc,
    atomic::{AtomicU16, Ordering},
};

use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
    sync::watch,
};
use url::Url;

use super::Installation;

pub struct Proxy {
    pub port: u16,
    target: Arc<AtomicU16>,
    open: watch::Sender<bool>,
    silences: watch::Sender<()>,
}

impl Proxy {
    /// It has a thread of its own, because tests block theirs.
    pub fn to(port: u16) -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let (open, watched) = watch::channel(true);
        let (silences, silenced) = watch::channel(());
        let target = Arc::new(AtomicU16::new(port));
        let proxy =
            Self { port: listener.local_addr().unwrap().port(), target: target.clone(), open, silences };
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.block_on(relay(listener, target, watched, silenced));
        });
        proxy
    }

    /// Puts itself in the place of the first loopback address in `settings`.
    pub fn within(settings: &mut String) -> Self {
        let port: String =
            settings.split_once("127.0.0.1:").unwrap().1.chars().take_while(char::is_ascii_digit).collect();
        let proxy = Self::to(port.parse().unwrap());
        *settings = settings.replacen(&format!(":{port}"), &format!(":{}", proxy.port), 1);
        proxy
    }

    /// Processes that start from now on reach PostgreSQL through it.
    pub fn before_database(installation: &mut Installation) -> Self {
        let mut url = Url::parse(&installation.database_url).unwrap();
        let proxy = Self::to(url.port().unwrap());
        url.set_port(Some(proxy.port)).unwrap();
        installation.set("LEADLINE_DATABASE_URL", url.as_str());
        proxy
    }

    /// For the connections that are made from now on.
    pub fn lead_to(&self, port: u16) {
        self.target.store(port, Ordering::Relaxed);
    }

    pub fn cut(&self) {
        self.open.send_replace(false);
    }

    /// As a firewall that has forgotten them: the open connections carry nothing more, and new ones work.
    pub fn silence(&self) {
        self.silences.send_replace(());
    }

    pub fn restore(&self) {
        self.open.send_replace(true);
    }
}

async fn relay(
    listener: std::net::TcpListener,
    target: Arc<AtomicU16>,
    open: watch::Receiver<bool>,
    silenced: watch::Receiver<()>,
) {
    let listener = TcpListener::from_std(listener).unwrap();
    while let Ok((mut client, _)) = listener.accept().await
        && open.has_changed().is_ok()
    {
        let mut open = open.clone();
        let mut silenced = silenced.clone();
        silenced.mark_unchanged();
        let port = target.load(Ordering::Relaxed);
        tokio::spawn(async move {
            let Ok(mut server) = TcpStream::connect(("127.0.0.1", port)).await else { return };
            let _ = (client.set_nodelay(true), server.set_nodelay(true));
            let mut is_silent = false;
            tokio::select! {
                biased;
                _ = open.wait_for(|open| !open) => {}
                _ = copy_bidirectional(&mut client, &mut server) => {}
                _ = silenced.changed() => is_silent = true,
            }
            if is_silent {
                let _ = open.wait_for(|open| !open).await;
            }
        });
    }
}

//! A mail server that keeps what it is given.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};

#[derive(Clone, Default)]
pub struct MailServer {
    pub settings: String,
    pub mails: Arc<Mutex<Vec<String>>>,
    pub refuses: Arc<AtomicBool>,
    wants_host_name: bool,
}

impl MailServer {
    pub async fn start() -> Self {
        Self::listen(false).await
    }

    pub async fn strict() -> Self {
        Self::listen(true).await
    }

    async fn listen(wants_host_name: bool) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let settings = format!(
            "[smtp]\nurl = \"smtp://{}\"\nfrom = \"Leadline <leadline@acme.example>\"\n",
            listener.local_addr().unwrap()
        );
        let server = Self { settings, wants_host_name, ..Self::default() };
        let own = server.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(own.clone().converse(stream));
            }
        });
        server
    }

    async fn converse(self, mut stream: TcpStream) -> std::io::Result<()> {
        let (reader, mut writer) = stream.split();
        let mut lines = BufReader::new(reader).lines();
        writer.write_all(b"220 ready\r\n").await?;
        while let Some(line) = lines.next_line().await? {
            let reply = match &line[..4] {
                // Strict relays want a host's full name.
                "EHLO" if self.wants_host_name && !line.contains(".example") => {
                    "504 need a full host name".to_owned()
                }
                // Real servers quote the address.
                "RCPT" if self.refuses.load(Ordering::SeqCst) => {
                    format!("451 {line} cannot be delivered now")
                }
                "DATA" => {
                    writer.write_all(b"354 go on\r\n").await?;
                    let mut mail = String::new();
                    while let Some(line) = lines.next_line().await?.filter(|line| line != ".") {
                        mail += &format!("{line}\n");
                    }
                    self.mails.lock().unwrap().push(mail.replace("=\n", ""));
                    "250 kept".to_owned()
                }
                _ => "250 ok".to_owned(),
            };
            writer.write_all(format!("{reply}\r\n").as_bytes()).await?;
        }
        Ok(())
    }
}

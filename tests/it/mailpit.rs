//! A real mail server that insists on STARTTLS.

use std::process::Command;

use crate::support::{intake::Desk, peer::Daemon, *};

#[tokio::test]
#[ignore = "needs Mailpit: ./x test-peers"]
async fn doctor_names_each_cause_until_the_mail_arrives() {
    let mut installation = Installation::new("").await;
    let (key, certificate) = installation.certificate();
    let (web, smtp) = (free_port(), free_port());
    let mut command = Command::new("mailpit");
    command
        .args(["--listen", &format!("127.0.0.1:{web}"), "--smtp", &format!("127.0.0.1:{smtp}")])
        .args(["--smtp-tls-key", &key, "--smtp-tls-cert", &certificate, "--smtp-require-starttls"])
        .args(["--disable-version-check", "--smtp-disable-rdns"]);
    let _mailpit = Daemon::start(command, smtp).await;
    for (query, cause) in [("", "needs STARTTLS"), ("?tls=required", "certificate is not trusted")] {
        installation.configure(&format!(
            "[smtp]\nurl = \"smtp://127.0.0.1:{smtp}{query}\"\nfrom = \"leadline@acme.example\""
        ));
        let doctor = String::from_utf8(installation.run(&["doctor"], "").stdout).unwrap();
        assert!(doctor.contains("FAILED  smtp") && doctor.contains(cause), "{doctor}");
    }
    installation.set("SSL_CERT_FILE", &certificate);
    let desk = Desk::on(installation).await;
    desk.ask("a").await;
    let inbox = Api::new(format!("http://127.0.0.1:{web}/api/v1"), None);
    let subject = eventually("the mail", async || {
        let messages: Value =
            inbox.request(reqwest::Method::GET, "/messages").send().await.ok()?.json().await.ok()?;
        messages["messages"][0]["Subject"].as_str().map(str::to_owned)
    });
    assert!(subject.await.starts_with("New request IR-"));
}

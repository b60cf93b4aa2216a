//! The database under the faults: one server, or a primary with a synchronous standby, behind one address.

use crate::support::{
    Installation,
    postgres::{self, Server},
    proxy::Proxy,
};

pub struct Database {
    pub url: String,
    primary: Server,
    standby: Option<Server>,
    address: Proxy,
}

impl Database {
    pub async fn start(has_standby: bool) -> Self {
        let primary = Server::start();
        postgres::back_up(&Installation::new("").await)(&primary.url);
        let standby = has_standby.then(|| primary.standby());
        if has_standby {
            let direct = Installation::at(primary.url.clone(), "");
            direct.execute("ALTER SYSTEM SET synchronous_standby_names = 'walreceiver'").await;
            direct.execute("SELECT pg_reload_conf()").await;
            // A standby that is promoted must wait for its own standby too.
            let later = Installation::at(standby.as_ref().unwrap().url.clone(), "");
            later.execute("ALTER SYSTEM SET synchronous_standby_names = 'walreceiver'").await;
            later.execute("SELECT pg_reload_conf()").await;
        }
        let mut url = primary.url.clone();
        let address = Proxy::within(&mut url);
        Self { url, primary, standby, address }
    }

    pub fn restart(&self) {
        self.primary.restart();
    }

    /// The primary is gone with its disk. Returns once Leadline has accepted the new one by itself.
    pub async fn lose_primary(&mut self) {
        drop(std::mem::replace(&mut self.primary, self.standby.take().unwrap()));
        self.primary.promote();
        self.address.lead_to(self.primary.port);
        self.standby = Some(self.primary.standby());
        Installation::at(self.url.clone(), "").wait_for_count("tenants_that_may_send", 2).await;
    }
}

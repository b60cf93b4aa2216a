crate::named_enum! {
    /// What needs a person. `store/src/alerts/active.sql` defines each, and docs/runbooks.md says what to do.
    pub enum Alert as "alert" {
        NoWorkers = "no_workers",
        ActivityLag = "activity_lag",
        NoActiveLeadSpike = "no_active_lead_spike",
        DeadLetters = "dead_letters",
        OutboxOld = "outbox_old",
        ScanMissed = "scan_missed",
        ScanEmpty = "scan_empty",
        RunLate = "run_late",
        RunHeld = "run_held",
        GatewayDown = "gateway_down",
        GatewayRejecting = "gateway_rejecting",
        NoGateway = "no_gateway",
        SourceFailing = "source_failing",
        DestinationFailing = "destination_failing",
        KafkaFailing = "kafka_failing",
        MailFailing = "mail_failing",
        DatabaseUnwritable = "database_unwritable",
        DatabaseMoved = "database_moved",
    }
}

impl Alert {
    /// It belongs to no tenant, and still stops every tenant's work, so all admins see it.
    pub fn concerns_everyone(self) -> bool {
        matches!(self, Self::NoWorkers | Self::DatabaseUnwritable | Self::MailFailing)
    }

    /// One failed call raises it, so it is shown at once but sent only if it lasts.
    pub fn may_be_a_blip(self) -> bool {
        matches!(
            self,
            Self::SourceFailing | Self::DestinationFailing | Self::KafkaFailing | Self::MailFailing
        )
    }

    /// The page on which it can be looked into.
    pub fn page(self) -> &'static str {
        match self {
            Self::GatewayDown | Self::NoGateway | Self::SourceFailing => "/connections",
            Self::NoWorkers | Self::MailFailing | Self::DatabaseUnwritable | Self::DatabaseMoved => {
                "/overview"
            }
            Self::ActivityLag | Self::NoActiveLeadSpike | Self::KafkaFailing => "/activity",
            Self::DeadLetters => "/dead-letters",
            Self::OutboxOld | Self::DestinationFailing => "/outbox",
            Self::ScanMissed | Self::ScanEmpty | Self::RunLate | Self::RunHeld | Self::GatewayRejecting => {
                "/campaigns"
            }
        }
    }
}

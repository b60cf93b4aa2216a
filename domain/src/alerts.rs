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
    }
}

impl Alert {
    /// The page on which it can be looked into.
    pub fn page(self) -> &'static str {
        match self {
            Self::NoWorkers | Self::GatewayDown => "/overview",
            Self::ActivityLag | Self::NoActiveLeadSpike => "/activity",
            Self::DeadLetters => "/dead-letters",
            Self::OutboxOld => "/outbox",
            Self::ScanMissed | Self::ScanEmpty | Self::RunLate | Self::RunHeld | Self::GatewayRejecting => {
                "/campaigns"
            }
        }
    }
}

crate::named_enum! {
    /// What a person is told of. Each kind says what its subject's id names.
    pub enum NotificationKind as "notification" {
        /// The subject is the interest request.
        NewRequest = "new_request",
        /// No agent has answered it in time. The subject is the request.
        RequestUnanswered = "request_unanswered",
        /// The subject of this and the next three is the lead.
        LeadAssigned = "lead_assigned",
        TaskReminder = "task_reminder",
        Reply = "reply",
        MessageNotSent = "message_not_sent",
        /// Only ever an e-mail. The subject is its reader.
        Digest = "digest",
        /// These two are only ever e-mails, with a link that sets a password. The subject is their reader.
        Invitation = "invitation",
        PasswordForgotten = "password_forgotten",
/// Several at once. The subject is the person who handed them over.
        LeadsAssigned = "leads_assigned",
        /// The subject of this and the next four is the campaign.
        ApprovalAsked = "approval_asked",
        CampaignApproved = "campaign_approved",
        CampaignSentBack = "campaign_sent_back",
        JourneyHeld = "journey_held",
        JourneyPaused = "journey_paused",
        /// The subject is the run.
        RunHeld = "run_held",
    }
}

impl NotificationKind {
    pub const ONLY_MAILED: [Self; 3] = [Self::Digest, Self::Invitation, Self::PasswordForgotten];
}

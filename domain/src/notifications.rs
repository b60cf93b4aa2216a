crate::named_enum! {
    /// What a person is told of. Each kind says what its subject's id names.
    pub enum NotificationKind as "notification" {
        /// The subject is the interest request.
        NewRequest = "new_request",
    }
}

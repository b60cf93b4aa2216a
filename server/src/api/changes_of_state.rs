//! The routes that move a campaign or a journey to another state, and take no body.

/// The tag, the path's extractor, the reply and its reader. Then, for each route: its handler's name, its path,
/// the function of `campaign_lifecycle`, and its summary.
macro_rules! changes_of_state {
    ($tag:tt, $of_kind:ident, $reply:ident, $read:ident: $($handler:ident, $path:tt, $change:ident, $summary:tt;)+) => {$(
        #[utoipa::path(
            post, path = $path, tag = $tag, summary = $summary,
            params(("id" = CampaignId, Path)), responses((status = OK, body = $reply))
        )]
        async fn $handler(caller: Caller, OfKind(id): $of_kind) -> Reply<Tagged<$reply>> {
            or_first(campaign_lifecycle::$change(&caller.db, &caller.actor, id).await)?;
            $read(caller, OfKind(id)).await
        }
    )+};
}
pub(super) use changes_of_state;

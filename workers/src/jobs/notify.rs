//! E-mails a notification.

use domain::ids::NotificationId;
use store::{Result, alerts, notifications};

use crate::Context;

pub async fn run(context: &Context, id: NotificationId) -> Result<()> {
    if let Some(mailer) = &context.mailer {
        let Some(mail) = notifications::claim_mail(&context.db, id).await? else { return Ok(()) };
        let sent = mailer.notify(id, &mail).await;
        alerts::report_mail(&context.db, sent.as_ref().err()).await?;
        sent?;
    }
    notifications::finish_mail(&context.db, id, context.mailer.is_some()).await
}

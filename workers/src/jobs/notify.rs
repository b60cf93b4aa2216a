//! E-mails an agent about a new request.

use domain::ids::NotificationId;
use store::{Result, notifications};

use crate::Context;

pub async fn run(context: &Context, id: NotificationId) -> Result<()> {
    if let Some(mailer) = &context.mailer {
        let Some(mail) = notifications::claim_mail(&context.db, id).await? else { return Ok(()) };
        mailer.notify(id, &mail).await?;
    }
    notifications::finish_mail(&context.db, id, context.mailer.is_some()).await
}

//! E-mails a notification.

use domain::{ids::NotificationId, notifications::NotificationKind};
use store::{Result, access::passwords, alerts, notifications, today};

use crate::Context;

pub async fn run(context: &Context, id: NotificationId) -> Result<()> {
    if let Some(mailer) = &context.mailer {
        let Some(mut mail) = notifications::claim_mail(&context.db, id).await? else { return Ok(()) };
        if mail.subject.kind == NotificationKind::Digest {
            mail.digest = today::digest(&context.db, mail.subject.id.into()).await?;
            if mail.digest.is_none() {
                return notifications::finish_mail(&context.db, id, false).await;
            }
        }
        if let kind @ (NotificationKind::Invitation | NotificationKind::PasswordForgotten) = mail.subject.kind
        {
            mail.password_link =
                passwords::link_for_mail(&context.db, mail.subject.id.into(), &mail.to, kind).await?;
            if mail.password_link.is_none() {
                return notifications::finish_mail(&context.db, id, false).await;
            }
        }
        let sent = mailer.notify(id, &mail).await;
        alerts::report_mail(&context.db, sent.as_ref().err()).await?;
        sent?;
    }
    notifications::finish_mail(&context.db, id, context.mailer.is_some()).await
}

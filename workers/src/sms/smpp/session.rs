//! One bound connection: its window, its keepalive, and its end.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use domain::{
    fault::{Code, Fault},
    sms::Submission,
};
use futures::{SinkExt, StreamExt};
use rusmpp::{
    Command, CommandId, CommandStatus, Pdu,
    pdus::{DataSmResp, DeliverSmResp, SubmitSm},
};
use store::Lease;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    sync::{mpsc, oneshot},
    time::timeout,
};
use tokio_native_tls::{TlsConnector, native_tls};
use tokio_util::{codec::Framed, sync::CancellationToken};

use super::{
    frames::{Frame, FrameCodec},
    incoming::Delivered,
    pdus,
};
use crate::{
    probe,
    sms::{Answer, SmsSettings},
};

pub const RESPONSE_TIMEOUT: Duration = Duration::from_secs(10);
const UNBIND_TIMEOUT: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(250);
const MAX_SEQUENCE: u32 = 0x7fff_ffff;

pub struct Request {
    pub pdu: SubmitSm,
    pub deadline: Instant,
    pub lease: Option<Lease>,
    /// Dropped without an answer only after the request was written, which makes it unclear.
    pub reply: oneshot::Sender<Reply>,
}

pub enum Reply {
    Accepted(String),
    Not(Answer),
}

pub struct Channels {
    pub requests: mpsc::Receiver<Request>,
    pub delivered: mpsc::UnboundedSender<Delivered>,
    pub answers: mpsc::UnboundedReceiver<Command>,
}

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<S: AsyncRead + AsyncWrite + Send + Unpin> Stream for S {}

pub struct Session {
    wire: Framed<Box<dyn Stream>, FrameCodec>,
    sequence: u32,
    /// What awaits its response; a keepalive has nobody to tell.
    pending: HashMap<u32, (Instant, Option<oneshot::Sender<Reply>>)>,
    heard_at: Instant,
}

impl Session {
    pub async fn open(settings: &SmsSettings) -> Result<Self, Fault> {
        match timeout(RESPONSE_TIMEOUT, Self::bind(settings)).await.map_err(anyhow::Error::from).flatten() {
            Ok((session, CommandStatus::EsmeRok)) => Ok(session),
            Ok((_, status)) => {
                Err(Code::SmsBindRefused.fault().text("status", format!("0x{:02X}", u32::from(status))))
            }
            Err(error) => {
                tracing::warn!(error = format!("{error:#}"), "the SMSC cannot be reached");
                Err(probe::why(error.as_ref()))
            }
        }
    }

    async fn bind(settings: &SmsSettings) -> Result<(Self, CommandStatus)> {
        let host = settings.host.as_deref().unwrap_or_default();
        let socket = probe::dial(host, settings.smpp_port(), &settings.reach).await?;
        socket.set_nodelay(true)?;
        let stream: Box<dyn Stream> = if settings.tls == Some(true) {
            Box::new(TlsConnector::from(native_tls::TlsConnector::new()?).connect(host, socket).await?)
        } else {
            Box::new(socket)
        };
        let mut session = Self {
            wire: Framed::new(stream, FrameCodec::default()),
            sequence: 1,
            pending: HashMap::new(),
            heard_at: Instant::now(),
        };
        session
            .wire
            .send(Command::new(
                CommandStatus::EsmeRok,
                1,
                pdus::bind(settings).ok().context("the settings do not fit a bind")?,
            ))
            .await?;
        loop {
            let command = session.wire.next().await.context("it closed the connection")??;
            match command.id {
                CommandId::BindTransceiverResp | CommandId::GenericNack => {
                    return Ok((session, command.status));
                }
                CommandId::EnquireLink => {
                    session
                        .wire
                        .send(Command::new(CommandStatus::EsmeRok, command.sequence, Pdu::EnquireLinkResp))
                        .await?
                }
                _ => {}
            }
        }
    }

    /// Once `stop` is cancelled it takes nothing new, waits for its responses, and unbinds.
    pub async fn run(
        mut self,
        settings: &SmsSettings,
        mut channels: Channels,
        stop: &CancellationToken,
    ) -> Result<()> {
        let ended = self.exchange(settings, &mut channels, stop).await;
        channels.requests.close();
        while let Some(request) = channels.requests.recv().await {
            let _sender_may_be_gone = request.reply.send(Reply::Not(Submission::Retryable.into()));
        }
        ended?;
        self.unbind().await
    }

    pub async fn unbind(mut self) -> Result<()> {
        let unbind = async {
            self.request(Pdu::Unbind, None).await?;
            self.flush().await?;
            while self
                .wire
                .next()
                .await
                .transpose()?
                .is_some_and(|command| command.id != CommandId::UnbindResp)
            {}
            anyhow::Ok(())
        };
        timeout(UNBIND_TIMEOUT, unbind).await.unwrap_or(Ok(()))
    }

    async fn exchange(
        &mut self,
        settings: &SmsSettings,
        channels: &mut Channels,
        stop: &CancellationToken,
    ) -> Result<()> {
        let keepalive = settings.keepalive();
        let mut ticks = tokio::time::interval(TICK);
        while !(stop.is_cancelled() && self.pending.is_empty()) {
            let has_room = self.pending.len() < settings.window() && !stop.is_cancelled();
            tokio::select! {
                command = self.wire.next() => self.receive(command.context("the SMSC closed the connection")??, channels).await?,
                Some(answer) = channels.answers.recv() => self.write(answer).await?,
                Some(request) = channels.requests.recv(), if has_room => self.submit(request).await?,
                _ = ticks.tick() => {
                    let waited = self.pending.values().map(|(sent_at, _)| sent_at.elapsed()).max();
                    ensure!(waited < Some(RESPONSE_TIMEOUT), "the SMSC did not answer");
                    if self.pending.is_empty() && self.heard_at.elapsed() >= keepalive {
                        self.request(Pdu::EnquireLink, None).await?;
                    }
                }
            }
            // What is ready together leaves in one packet.
            if channels.answers.is_empty()
                && (channels.requests.is_empty()
                    || self.pending.len() >= settings.window()
                    || stop.is_cancelled())
            {
                self.flush().await?;
            }
        }
        Ok(())
    }

    async fn submit(&mut self, Request { pdu, deadline, lease, reply }: Request) -> Result<()> {
        if Instant::now() < deadline && lease.is_none_or(|lease| lease.is_live()) {
            return self.request(pdu.into(), Some(reply)).await;
        }
        let _sender_may_be_gone = reply.send(Reply::Not(Submission::Retryable.into()));
        Ok(())
    }

    async fn receive(&mut self, frame: Frame, channels: &Channels) -> Result<()> {
        self.heard_at = Instant::now();
        let Frame { id, status, sequence, pdu } = frame;
        let answer = |pdu: Pdu| Command::new(CommandStatus::EsmeRok, sequence, pdu);
        match (id, pdu) {
            (_, Some(Pdu::DeliverSm(pdu))) => {
                channels.delivered.send(Delivered::from_deliver_sm(sequence, &pdu))?
            }
            (_, Some(Pdu::DataSm(pdu))) => {
                channels.delivered.send(Delivered::from_data_sm(sequence, &pdu))?
            }
            (CommandId::DeliverSm, _) => {
                self.refuse_unreadable(sequence, DeliverSmResp::default().into()).await?
            }
            (CommandId::DataSm, _) => self.refuse_unreadable(sequence, DataSmResp::default().into()).await?,
            (CommandId::EnquireLink, _) => self.write(answer(Pdu::EnquireLinkResp)).await?,
            (CommandId::Unbind, _) => {
                self.write(answer(Pdu::UnbindResp)).await?;
                self.flush().await?;
                bail!("the SMSC unbound");
            }
            (id, pdu) if id.is_response() => {
                let reply = match pdu {
                    Some(Pdu::SubmitSmResp(response)) if status == CommandStatus::EsmeRok => {
                        Reply::Accepted(response.message_id().to_string())
                    }
                    _ if status == CommandStatus::EsmeRok && id == CommandId::SubmitSmResp => {
                        Reply::Accepted(String::new())
                    }
                    _ => Reply::Not(pdus::refusal(status)),
                };
                if let Some((_, Some(sender))) = self.pending.remove(&sequence) {
                    let _sender_may_be_gone = sender.send(reply);
                }
            }
            (CommandId::AlertNotification, _) => {}
            _ => self.write(Command::new(CommandStatus::EsmeRinvcmdid, sequence, Pdu::GenericNack)).await?,
        }
        Ok(())
    }

    /// A permanent error, so that the SMSC does not offer it again.
    async fn refuse_unreadable(&mut self, sequence: u32, response: Pdu) -> Result<()> {
        tracing::warn!(sequence, "the SMSC sent a receipt or a reply that cannot be read");
        self.write(Command::new(CommandStatus::EsmeRxPAppn, sequence, response)).await
    }

    async fn request(&mut self, pdu: Pdu, reply: Option<oneshot::Sender<Reply>>) -> Result<()> {
        self.sequence = self.sequence % MAX_SEQUENCE + 1;
        self.pending.insert(self.sequence, (Instant::now(), reply));
        self.write(Command::new(CommandStatus::EsmeRok, self.sequence, pdu)).await
    }

    async fn write(&mut self, command: Command) -> Result<()> {
        Ok(timeout(RESPONSE_TIMEOUT, self.wire.feed(command)).await??)
    }

    async fn flush(&mut self) -> Result<()> {
        Ok(timeout(RESPONSE_TIMEOUT, SinkExt::<Command>::flush(&mut self.wire)).await??)
    }
}
